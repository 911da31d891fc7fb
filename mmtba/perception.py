"""The slow stages. Sound and picture each get a process of their own, and they run side by side."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from threading import Event

from mmtba import workers
from mmtba.hearing import TRANSCRIBING, hear
from mmtba.inputs import Inputs
from mmtba.knowledge.grounding import shipped
from mmtba.lecture.coding.network import network
from mmtba.lesson import BoardState, Glimpse, Media, Plan, StageError, Track, Transcript
from mmtba.models import embeddings, weights
from mmtba.models.child import run_in_child
from mmtba.models.settings import SpeechSettings
from mmtba.stages import Stages, code_of, fetch

Boards = tuple[BoardState, ...]
_NEARLY_HEARD = 0.6  # sooner, the text models would add to the peak of memory
_SAVED_RESULT_SECONDS = 0.5  # a picture stage that ends so soon was only read back


@dataclass(frozen=True)
class Perceived:
    """None stands for a stage that had nothing to do, or failed."""

    words: Transcript
    speech: SpeechSettings | None  # how recognition really ran
    track: Track | None
    boards: Boards | None


def perceive(inputs: Inputs, plan: Plan | None, stages: Stages, read_board: bool) -> Perceived:
    stopped = Event()

    def on_progress(task: str, done: float) -> None:
        if stopped.is_set():  # raising here ends the child process
            raise StageError("interrupted")
        stages.on_progress(task, done)

    def on_hearing(task: str, done: float) -> None:
        on_progress(task, done)
        if task == TRANSCRIBING and done > _NEARLY_HEARD:
            load_text_models()

    stoppable = replace(stages, on_progress=on_progress)
    with ThreadPoolExecutor(2) as beside:
        load_text_models = cache(partial(beside.submit, _load_text_models, inputs))
        seen = beside.submit(_see, inputs, stoppable.on(inputs.settings.vision.device), read_board)
        try:
            words, speech = hear(inputs, plan, replace(stages, on_progress=on_hearing))
            if words.utterances and wait([seen], _SAVED_RESULT_SECONDS).not_done:
                load_text_models()
            return Perceived(words, speech, *seen.result())
        finally:
            stopped.set()


def _load_text_models(inputs: Inputs) -> None:
    """While the slow stages end. Any failure comes again in the stage that needs them."""
    with suppress(Exception):
        shipped(inputs.graphs)
        if inputs.talk_adapter.weights.folder.is_dir():
            network(inputs.talk_adapter)
            embeddings.tokenizer()


def _see(inputs: Inputs, stages: Stages, read_board: bool) -> tuple[Track | None, Boards | None]:
    media = inputs.media
    if media is None or media.picture_stream is None:
        return None, None
    watched = stages.attempt("vision", partial(_watch, inputs, media, stages))
    if watched is None:
        return None, None
    read = partial(_read_boards, inputs, media, watched.glimpses, stages)
    return watched.track, stages.attempt("board", read) if read_board else None


def _watch(inputs: Inputs, media: Media, stages: Stages) -> workers.Watched:
    settings = inputs.settings.vision
    models = weights.detector(settings), weights.pose(settings)

    def compute() -> workers.Watched:
        fetch(stages.on_progress, *models)
        work = partial(workers.watch, inputs.source, media, settings, inputs.teacher)
        return run_in_child(work, partial(stages.on_progress, "Following the teacher"))

    made_by = [model.identity for model in models], code_of("vision", "board/changes.py")
    key = settings.model_dump(exclude={"read_board"}), inputs.teacher, made_by
    return stages.reuse("vision", key, workers.Watched, compute)


def _read_boards(inputs: Inputs, media: Media, glimpses: tuple[Glimpse, ...], stages: Stages) -> Boards:
    if not glimpses:
        return ()
    work = partial(workers.read_boards, inputs.source, media, glimpses)
    progress = partial(stages.on_progress, "Reading the board")
    return stages.reuse("board", (glimpses, code_of("board")), Boards, lambda: run_in_child(work, progress))
