"""A report's folder from someone else must reach no server, and fetch no model, that only it names."""

import json
from pathlib import Path

import pytest

from mmtba.batch.survey import as_revised
from mmtba.lesson import InputError
from mmtba.lesson.files import write_text
from mmtba.lesson.job import Job
from mmtba.lesson.revised import note_revised
from mmtba.models import named_sources
from mmtba.models.judge_choice import ADAPTER_CONFIG, ADAPTER_WEIGHTS, weights_of
from mmtba.models.named_sources import remember_sources
from mmtba.report.kept import KEPT, job_on_record, kept_job

THEIRS = "http://127.0.0.1:8001"


@pytest.fixture(autouse=True)
def no_server_named_yet(tmp_path, monkeypatch):
    monkeypatch.setattr(named_sources, "user_state_path", lambda name: tmp_path / "state")


def keep(folder, **options):
    write_text(
        folder / KEPT / "job.json", json.dumps({"format_version": 1, "job": {"source": "a", **options}})
    )


@pytest.mark.parametrize("option", named_sources.MAY_NAME_SOURCES)
def test_a_kept_server_is_refused_until_the_user_names_it(tmp_path, option):
    write_text(tmp_path / "settings.yaml", f"judge:\n  model: {THEIRS}/v1\n")
    ways = {"judge": f" {THEIRS}#m", "config": str(tmp_path / "settings.yaml"), "classroom_model": [THEIRS]}
    keep(tmp_path, **{option: ways[option]})
    remember_sources(Job(Path(), judge="http://127.0.0.1:8002"))
    with pytest.raises(InputError, match=f"{THEIRS}, a server that you have not named"):
        kept_job(tmp_path)

    remember_sources(Job(Path(), judge=f"{THEIRS}/v1#another-model"))
    assert kept_job(tmp_path) == job_on_record(tmp_path)


@pytest.mark.parametrize("way", ["judge", "adapter", "judge.model", "speech.model", "vision.detector"])
def test_a_kept_hub_model_is_refused_until_the_user_names_it(tmp_path, way):
    write_text(tmp_path / "tuned" / ADAPTER_CONFIG, '{"base_model_name_or_path": "their/model"}')
    write_text(tmp_path / "tuned" / ADAPTER_WEIGHTS, "")
    write_text(tmp_path / "settings.yaml", way.replace(".", ":\n  ") + ": their/model\n")
    options = {"config": str(tmp_path / "settings.yaml")}
    if "." not in way:
        options = {"judge": "their/model" if way == "judge" else str(tmp_path / "tuned")}
    keep(tmp_path, **options)
    remember_sources(Job(Path(), judge="my/model"))
    with pytest.raises(InputError, match="their/model, a model that you have not named"):
        kept_job(tmp_path)

    remember_sources(Job(Path(), **options))
    assert kept_job(tmp_path) == job_on_record(tmp_path)


def test_shipped_and_fetched_models_need_no_naming(tmp_path, monkeypatch):
    monkeypatch.setenv("MMTBA_MODELS", str(tmp_path / "models"))
    weights_of("my/model").folder.mkdir(parents=True)
    keep(tmp_path, judge="my/model", config="gpu", asr="whisperx")
    assert kept_job(tmp_path).judge == "my/model"


def test_a_batch_takes_the_trainers_changes_from_the_folder_but_no_server(tmp_path):
    keep(tmp_path, judge=THEIRS, trainee="Li")
    note_revised(tmp_path, ["judge", "trainee"])
    assert as_revised(Job(Path("a")), tmp_path) == Job(Path("a"), trainee="Li")
