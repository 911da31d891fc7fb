"""A report says how the networks ran that were asked of a GPU."""

import pytest
import torch

import mmtba

TALK = """[00:00] Teacher: Why is the hypotenuse the longest side?
[00:05] Student: Because it faces the right angle.
[00:09] Teacher: Very good, well done!
"""


@pytest.mark.parametrize(
    ("device", "language", "note"),
    [("torch-cpu", "en", "Run in batches."), ("cuda", "zh", "torch 不含 CUDA，或未找到 GPU，已改用 CPU。")],
)
def test_the_moves_are_the_cpus_and_a_second_run_says_the_same(tmp_path, monkeypatch, device, language, note):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    (talk := tmp_path / "talk.txt").write_text(TALK)
    (config := tmp_path / "config.yaml").write_text(f"profile: cpu\ntalk: {{device: {device}}}")
    on_cpu, first, second = (
        mmtba.evaluate(talk, config=each, output=tmp_path / "report", report_language=language)
        for each in ("cpu", config, config)
    )
    assert first.utterances == on_cpu.utterances and "praise" in first.utterances[-1].moves
    assert not any(method.stage == "GPU" for method in on_cpu.provenance.methods)
    (row,) = (method for method in first.provenance.methods if method.stage == "GPU")
    assert row.model == f"MiniLM ({device})" and row.note.startswith(note)
    assert second == first
