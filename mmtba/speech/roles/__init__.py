"""Guesses teacher or student where the input does not say. docs/speakers.md gives the method."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence

from mmtba.lesson import Speaker, Text, Transcript, Utterance
from mmtba.lesson.talk import Guess
from mmtba.speech.roles.deciding import by_voice_and_words, by_words
from mmtba.speech.roles.model import shipped
from mmtba.speech.roles.wrapped import unwrapped
from mmtba.speech.voices import Hearing

_MOSTLY = 0.6
_FROM: dict[Guess, Text] = {
    "voice": Text(en="voice and wording", zh="声音和措辞"),
    "words": Text(en="wording alone", zh="措辞"),
}


def lacks_speakers(transcript: Transcript) -> bool:
    """A file that names any speaker is taken at its word, also where it names none."""
    return bool(transcript.utterances) and all(each.speaker == "unknown" for each in transcript.utterances)


def with_speakers(transcript: Transcript, hearing: Hearing | None = None) -> Transcript:
    """From words alone, unless the transcript's recording was listened to."""
    if transcript.language is None or not lacks_speakers(transcript):
        return transcript
    model = shipped(transcript.language)
    if hearing:
        return _named(transcript, hearing.utterances, by_voice_and_words(hearing, model), "voice")
    sentences, index = unwrapped(transcript.utterances)
    speakers = by_words(sentences, *model.read(sentences), transcript.language)
    return _named(transcript, transcript.utterances, [speakers[n] for n in index], "words")


def with_speakers_of(written: Transcript, heard: Transcript) -> Transcript:
    """A transcript that took its times from recognised speech takes the speakers of those times too."""
    said = [each for each in heard.utterances if each.guessed == "voice"]
    if not (said and written.timed and lacks_speakers(written)):
        return written
    starts, ends = [each.start or 0.0 for each in said], [each.end or 0.0 for each in said]

    def speaker_between(start: float, end: float) -> Speaker:
        seconds: dict[Speaker, float] = defaultdict(float)
        for n in range(bisect_right(ends, start), bisect_left(starts, end)):
            seconds[said[n].speaker] += min(end, ends[n]) - max(start, starts[n])
        return next((who for who, own in seconds.items() if own > _MOSTLY * (end - start)), "unknown")

    speakers = [speaker_between(each.start or 0.0, each.end or 0.0) for each in written.utterances]
    return _named(written, written.utterances, speakers, "voice")


def _named(
    transcript: Transcript, said: Sequence[Utterance], speakers: Sequence[Speaker], guess: Guess
) -> Transcript:
    utterances = tuple(
        each if speaker == "unknown" else each.model_copy(update={"speaker": speaker, "guessed": guess})
        for each, speaker in zip(said, speakers, strict=True)
    )
    warnings = (*transcript.warnings, *([_guessed(_FROM[guess])] if "student" in speakers else []))
    return transcript.model_copy(update={"utterances": utterances, "warnings": warnings})


def _guessed(source: Text) -> Text:
    return Text(
        en=f"Who speaks was guessed from {source.en}, and lines marked “Pupil?” do not count as the "
        "teacher's. To correct a line, double-click it in the app; or give a transcript marked T and S.",
        zh=f"说话人是依据{source.zh}推测的，标为“学生？”的发言未计作教师发言。"
        "如需更正，可在网页应用中双击该句，或提供逐句标明“师”“生”的转写稿。",
    )
