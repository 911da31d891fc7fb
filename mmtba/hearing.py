"""What was said and by whom: from the user's transcript, the recording, or both."""

import shutil
from functools import partial
from typing import get_args

from mmtba import workers
from mmtba.inputs import Inputs
from mmtba.knowledge.vocabulary import priming_terms
from mmtba.lesson import Frozen, Language, Media, Plan, StageError, Text, Transcript
from mmtba.lesson.store import Store, digest
from mmtba.lesson.text import clock
from mmtba.models import character_model, voice_encoder, weights
from mmtba.models.child import run_in_child
from mmtba.models.devices import hardware_profile
from mmtba.models.settings import SpeechSettings
from mmtba.speech.roles import lacks_speakers, with_speakers
from mmtba.speech.timing import with_times
from mmtba.stages import Stages, code_of, fetch

_NOT_PLACED = Text(
    en="The transcript is not used, as it has no times and could not be matched with what is left of the "
    "recording. For the whole lesson, evaluate the transcript alone.",
    zh="转写稿不含时间，且未能与录像的剩余部分对应，因此未被采用。如需评价整节课，请单独评价转写稿。",
)


class Recognition(Frozen):
    transcript: Transcript
    settings: SpeechSettings  # as it really ran


def hear(inputs: Inputs, plan: Plan | None, stages: Stages) -> tuple[Transcript, SpeechSettings | None]:
    """The words, and how recognition ran, if it did."""
    heard = named = None
    if media := inputs.media:
        shared = media, stages.on(inputs.settings.speech.device)
        heard = stages.attempt("speech", partial(_listen, inputs, plan, *shared))
        named = stages.attempt("speakers", partial(_name_voices, inputs, *shared))
    return _words(inputs, named or inputs.transcript, heard), heard.settings if heard else None


def _words(inputs: Inputs, written: Transcript | None, recognition: Recognition | None) -> Transcript:
    """The user's transcript wins over recognition, which then only lends it times."""
    heard = recognition.transcript if recognition else Transcript(language=None, utterances=())
    media = inputs.media
    heard = heard.model_copy(update={"cut_short": bool(media and (media.cut_short or media.sound_lost))})
    words = written or heard
    if media and words.utterances and not words.timed:
        words = with_times(words, heard)
    if media and media.cut_short and written:
        words = _as_far_as(media.duration, words, heard)
    return with_speakers(words.model_copy(update={"language": inputs.language or words.language}))


def _as_far_as(end: float, written: Transcript, heard: Transcript) -> Transcript:
    """Of a recording that breaks off, whose transcript may go on: no claim there could be played."""
    if not written.timed:
        unused = heard.model_copy(update={"warnings": (_NOT_PLACED, *heard.warnings)})
        return unused if heard.utterances else written.model_copy(update={"cut_short": True})
    kept = tuple(
        line.model_copy(update={"end": min(line.end or end, end)})
        for line in written.utterances
        if (line.start or 0) < end
    )
    warnings = (_left_out(end),) * (len(kept) < len(written.utterances)) + written.warnings
    return written.model_copy(update={"utterances": kept, "cut_short": True, "warnings": warnings})


def _left_out(end: float) -> Text:
    return Text(
        en=f"The transcript is used only up to {clock(end)}, where the recording breaks off. "
        "For the whole lesson, evaluate the transcript alone.",
        zh=f"录像在 {clock(end)} 中断，转写稿只采用到此处。如需评价整节课，请单独评价转写稿。",
    )


def _name_voices(inputs: Inputs, media: Media, stages: Stages) -> Transcript | None:
    """For a timed transcript without speakers. Recognition names those of any other."""
    written = inputs.transcript
    if media.sound_stream is None or not (written and written.timed and lacks_speakers(written)):
        return None
    work = partial(workers.hear_speakers, inputs.source, media, written)
    key = written, voice_encoder.WEIGHTS.folder.is_dir(), code_of("speech")
    progress = partial(stages.on_progress, "Telling voices apart")
    return stages.reuse("speakers", key, Transcript, lambda: run_in_child(work, progress))


def _listen(inputs: Inputs, plan: Plan | None, media: Media, stages: Stages) -> Recognition | None:
    if media.sound_stream is None or (inputs.transcript and inputs.transcript.timed):
        return None
    wanted, store, on_progress = inputs.settings.speech, stages.store, stages.on_progress
    hardware = hardware_profile() if wanted.device == "cuda" else None

    made_by = (inputs.language, wanted, weights.whisper(wanted).identity, hardware, code_of("speech"))
    batches = Store(store.folder / f"speech-{digest(made_by)}")

    def key() -> object:
        """Mending CUDA, or fetching an aligner, replaces the result that had to do without."""
        optional = [*weights.aligners(wanted), voice_encoder.WEIGHTS, character_model.WEIGHTS]
        return made_by, [model.identity for model in optional if model.folder.is_dir()]

    def run(settings: SpeechSettings) -> Recognition:
        # They are no part of the key: correcting a plan must not cost a second recognition.
        terms = _expected_terms(inputs, plan) if settings.prime else {}
        work = partial(workers.recognise, inputs.source, media, inputs.language, settings, batches, terms)
        return Recognition(
            transcript=run_in_child(work, partial(on_progress, "Transcribing")), settings=settings
        )

    def compute() -> Recognition:
        fetch(on_progress, weights.whisper(wanted))
        try:
            return run(wanted)
        except StageError as error:
            if wanted.device == "cpu":
                raise
            on_cpu = wanted.model_copy(update={"device": "cpu", "precision": "int8", "beam_size": 1})
            fetch(on_progress, weights.whisper(on_cpu))
            heard = run(on_cpu).transcript
            heard = heard.model_copy(update={"warnings": (_gpu_failed(error), *heard.warnings)})
            return Recognition(transcript=heard, settings=on_cpu)

    recognition = stages.placing(
        "speech", made_by, lambda: store.reuse("speech", key(), Recognition, compute)
    )
    store.reuse("speech", key(), Recognition, lambda: recognition)  # the run may have fetched its aligner
    shutil.rmtree(batches.folder, ignore_errors=True)
    return recognition


def _gpu_failed(error: StageError) -> Text:
    return Text(
        en=f"Speech recognition failed on the GPU and ran on the CPU instead ({error}).",
        zh=f"语音识别未能在 GPU 上运行，已改用 CPU（{error}）。",
    )


def _expected_terms(inputs: Inputs, plan: Plan | None) -> dict[Language, tuple[str, ...]]:
    """In both languages, since the lesson's is not yet known."""
    languages = get_args(Language) if plan else ()
    return {each: priming_terms(plan, inputs.subject, each, graphs=inputs.graphs) for each in languages}
