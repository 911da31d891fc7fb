"""The slow stages. Sound and picture each get a process of their own, and they run side by side."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from threading import Event

from mmtba import workers
from mmtba.hearing import hear
from mmtba.inputs import Inputs
from mmtba.knowledge.grounding import shipped
from mmtba.lecture.coding.network import network
from mmtba.lesson import BoardState, Glimpse, Media, Plan, StageError, Track, Transcript
from mmtba.models import embeddings, weights
from mmtba.models.child import run_in_child
from mmtba.models.settings import SpeechSettings
from mmtba.stages import Stages, code_of, fetch

Boards = tuple[BoardState, ...]
_POLL_SECONDS = 0.02


@dataclass(frozen=True)
class Perceived:
    """None stands for a stage that had nothing to do, or failed."""

    words: Transcript
    speech: SpeechSettings | None  # how recognition really ran
    track: Track | None
    boards: Boards | None


def perceive(inputs: Inputs, plan: Plan | None, stages: Stages, read_board: bool) -> Perceived:
    stopped, computing, one_ended = Event(), Event(), Event()

    def on_progress(task: str, done: float) -> None:
        if stopped.is_set():  # raising here ends the child process
            raise StageError("interrupted")
        computing.set()
        stages.on_progress(task, done)

    def load_ahead() -> None:
        """Into the memory that one side has left, and not if both were only read back."""
        one_ended.wait()
        while not (stopped.is_set() or computing.wait(_POLL_SECONDS)):
            pass
        if not stopped.is_set():
            _load_text_models(inputs)

    stoppable = replace(stages, on_progress=on_progress)
    with ThreadPoolExecutor(2) as beside:
        seen = beside.submit(_see, inputs, stoppable.on(inputs.settings.vision.device), read_board)
        seen.add_done_callback(lambda _: one_ended.set())
        try:
            if inputs.media and (inputs.transcript or inputs.media.sound_stream is not None):
                beside.submit(load_ahead)
            words, speech = hear(inputs, plan, stoppable)
            one_ended.set()
            return Perceived(words, speech, *seen.result())
        finally:
            stopped.set()
            one_ended.set()


def _load_text_models(inputs: Inputs) -> None:
    """Any failure comes again in the stage that needs them."""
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
