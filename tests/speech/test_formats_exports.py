"""Transcripts as meeting tools, recognisers and video sites save them."""

from pathlib import Path

import pytest
import yaml

from mmtba.speech.formats import read_transcript

EXPORTS = yaml.safe_load(Path(__file__).with_name("exports.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("ending", ["\n", "  \n"])
@pytest.mark.parametrize("name", EXPORTS)
def test_only_the_speech_is_read_with_its_speakers_and_times(tmp_path, name, ending):
    (tmp_path / name).write_text(EXPORTS[name]["text"].replace("\n", ending), encoding="utf-8")
    utterances = read_transcript(tmp_path / name).utterances
    assert [[u.start and int(u.start), u.speaker, u.text] for u in utterances] == EXPORTS[name]["said"]
