"""From a recording to a transcript."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, count
from math import ceil
from operator import attrgetter
from pathlib import Path

from mmtba.lesson import Language, Media, StageError, Text, Transcript
from mmtba.lesson.store import Store
from mmtba.lesson.text import clock
from mmtba.media.sound import SAMPLE_RATE, read_sound
from mmtba.models.child import Progress, give_memory_back
from mmtba.models.devices import core_count, load_cublas
from mmtba.models.settings import SpeechSettings
from mmtba.speech.ctranslate2_engine import FasterWhisper
from mmtba.speech.priming import prompt
from mmtba.speech.proofreading import NOT_PROOFREAD, proofreader
from mmtba.speech.speakers import with_speakers_heard
from mmtba.speech.utterances import to_utterances
from mmtba.speech.whisper import Whisper
from mmtba.speech.windows import Heard, Span, Window, even_out, pack, passed_over, voiced_spans

_MAX_WORKERS = 4  # each holds a batch in memory; further cores go to threads within them
_FIRST_PASS_SHARE = 0.95
_START = attrgetter("start")
_SURE = 0.8
_SECONDS_TO_TELL_LANGUAGE = 10
_NAMES = {"zh": Text(en="Mandarin", zh="普通话"), "en": Text(en="English", zh="英语")}


def recognise(
    path: Path,
    media: Media,
    language: Language | None,
    settings: SpeechSettings,
    store: Store,
    progress: Progress,
    terms: Mapping[Language, Sequence[str]] | None = None,
) -> Transcript:
    """`store` keeps each finished batch, so that a killed run loses a minute of work at most.

    `terms` are those to expect in each language, the likeliest first.
    """
    sound = read_sound(path, media)
    even_out(sound)
    voiced = voiced_spans(sound)
    windows = pack(voiced, len(sound))
    if not windows:
        return Transcript(language=None, utterances=())
    steps = count(1)  # two for each window: encoding it, and reading it

    def step() -> None:
        progress(min(next(steps) / (2 * len(windows)), 1) * _FIRST_PASS_SHARE)

    engine = _engine(settings, len(windows))
    first_batch = _batches(windows, engine)[0]
    first_clips = [window.clip(sound) for window in first_batch]
    encoded = {first_batch[0]: engine.encode(first_clips, step)}  # held only until that batch is heard
    odds = engine.language_odds(encoded[first_batch[0]], first_clips)
    language, warnings = choose_language(odds, sum(map(len, first_clips)) / SAMPLE_RATE, language)
    if language is None:
        return Transcript(language=None, utterances=(), warnings=warnings)
    expected = terms.get(language, ()) if terms else ()
    warnings += engine.prepare(language, prompt(language, expected))
    proofread = None
    if language == "zh" and settings.proofread:
        proofread = proofreader(*_shares(settings, len(windows)))
        warnings += () if proofread else (NOT_PROOFREAD,)

    def hear(batch: list[Window]) -> list[Heard]:
        clips = [window.clip(sound) for window in batch]
        words: list[Heard] = []
        for window, heard in zip(batch, engine.hear(clips, encoded.pop(batch[0], None), step), strict=True):
            words += map(window.on_lesson_clock, proofread(heard, expected) if proofread else heard)
            step()
        give_memory_back()  # holes between buffers would grow to over a gigabyte in an hour's speech
        return words

    def hear_all(some: list[Window]) -> list[Heard]:
        with ThreadPoolExecutor(engine.workers) as pool:
            batches = pool.map(
                lambda batch: store.reuse("batch", batch, list[Heard], partial(hear, batch)),
                _batches(some, engine),
            )
            return list(chain.from_iterable(batches))

    words = sorted(hear_all(windows), key=_START)
    # Whisper silently skips whole sentences now and then. Given them alone, it often hears them.
    skipped = [span for stretch in passed_over(windows, words) for span in stretch]
    if again := [window for window in pack(skipped, len(sound), margin=0) if window not in windows]:
        words = sorted(words + hear_all(again), key=_START)
    utterances = to_utterances(words, expected)
    warnings += _unclear(passed_over(windows, words))
    heard = Transcript(language=language if utterances else None, utterances=utterances, warnings=warnings)
    return with_speakers_heard(heard, sound, voiced)


def choose_language(
    odds: dict[str, float], seconds: float, named: Language | None
) -> tuple[Language | None, tuple[Text, ...]]:
    """Whisper translates when told the wrong language, so speech in a third one is not transcribed."""
    likeliest = max(odds, key=odds.__getitem__)
    sure = odds[likeliest] > _SURE and seconds >= _SECONDS_TO_TELL_LANGUAGE
    if named and sure and likeliest in _NAMES and likeliest != named:
        heard, told = _NAMES[likeliest], _NAMES[named]
        return named, (
            Text(
                en=f"The speech sounds like {heard.en}, but {told.en} was chosen, so the transcript may be "
                "a translation. Change the language spoken in the app, under Files, or with --language. "
                "To set only the report's language, use --report-language.",
                zh=f"语音听起来是{heard.zh}，但指定的是{told.zh}，转写内容可能是译文。"
                "请在网页应用的“文件”中或用 --language 更改授课语言。"
                "若只想更改报告语言，请用 --report-language。",
            ),
        )
    if not named and sure and likeliest not in _NAMES:
        return None, (
            Text(
                en=f"The speech sounds like neither Mandarin nor English (language code {likeliest}), so it "
                "was not transcribed. If that is wrong, name the language in the app, under Files, "
                "or with --language.",
                zh=f"语音听起来既非普通话也非英语（语言代码 {likeliest}），因此未转写。"
                "如有误，请在网页应用的“文件”中或用 --language 指定语言。",
            ),
        )
    return named or ("zh" if odds.get("zh", 0) > odds.get("en", 0) else "en"), ()


def _engine(settings: SpeechSettings, windows: int) -> Whisper:
    if settings.device == "cuda" and not load_cublas():
        raise StageError("cuBLAS 12 is missing")
    if settings.engine == "whisperx":
        from mmtba.speech.whisperx_engine import WhisperX

        return WhisperX(settings, *_shares(settings, windows))
    if settings.engine == "openvino":
        from mmtba.speech.openvino_engine import OpenVinoWhisper

        return OpenVinoWhisper(settings, *_shares(settings, windows))
    return FasterWhisper(settings, *_shares(settings, windows))


def _shares(settings: SpeechSettings, windows: int) -> tuple[int, int]:
    """Workers, and threads for each. Workers never wait for each other, so they lose nothing to vision."""
    cores = core_count()
    most = 1 if settings.device == "cuda" or settings.engine == "whisperx" else min(windows, _MAX_WORKERS)
    workers = max(range(min(most, cores), 0, -1), key=lambda count: cores - cores % count if count > 1 else 0)
    return workers, cores // workers


def _batches(windows: list[Window], engine: Whisper) -> list[list[Window]]:
    """Dealt like cards, so that the first batch, which decides the language, spans the whole lesson."""
    rounds = ceil(len(windows) / (engine.batch_size * engine.workers))
    hands = min(len(windows), rounds * engine.workers)
    return [windows[first::hands] for first in range(hands)]


def _unclear(stretches: list[list[Span]]) -> tuple[Text, ...]:
    if not stretches:
        return ()
    times = ", ".join(f"{clock(s[0][0] / SAMPLE_RATE)}–{clock(s[-1][1] / SAMPLE_RATE)}" for s in stretches)
    return (
        Text(
            en=f"Sound that may be speech could not be made out, and is not in the transcript: {times}.",
            zh=f"以下时段可能有人说话，但无法听清，未计入转写稿：{times}。",
        ),
    )
