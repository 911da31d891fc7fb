import csv
import io
import json
import re
import zipfile

import pytest

from mmtba.lesson import InputError
from mmtba.report.anonymous import export_anonymous
from mmtba.report.anonymous_tables import TABLES
from mmtba.report.cohort.indicators import INDICATORS
from mmtba.report.wording import TEMPLATES
from tests.report.cohorts import classroom, saved, scored

CODES = {"speaker", "status", "kind", "label", "language", "report_language", "subject", "basis", "moves"}
CODES |= {"facing", "classroom", "digests"}


def marked(value):
    """Every text of a report, ids included, now names a person."""
    if isinstance(value, dict):
        return {key: part if key in CODES else marked(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(marked, value))
    return f"{value} Secret" if isinstance(value, str) else value


@pytest.fixture
def cohort(tmp_path):
    for folder, trainee, attempt in (
        ("Secret-1", "王 小明", 1),
        ("Secret-2", "王小明", 2),
        ("Secret-3", "Li", 1),
    ):
        report = scored((8, None, 7, 6), trainee=trainee, attempt=attempt, classroom=classroom())
        report = type(report).model_validate(marked(report.model_dump(mode="json")) | {"trainee": trainee})
        edits = [("score", "d0 Secret", 5.5), ("overall", "", "Secret"), ("moment", "phone-5", True)]
        saved(tmp_path / "cohort" / folder, report, *edits, signed_by="Dr Secret")
    return tmp_path / "cohort"


def table(path, name):
    with zipfile.ZipFile(path) as archive:
        return list(csv.DictReader(io.StringIO(archive.read(f"{name}.csv").decode("utf-8-sig"))))


def test_no_text_of_the_reports_leaves(cohort, tmp_path):
    export_anonymous(cohort, tmp_path / "out.zip")
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        everything = b"".join(name.encode() + archive.read(name) for name in archive.namelist()).decode()
        assert json.loads(archive.read("export.json"))["format_version"] == 1
    assert not re.search(f"Secret|王|phone|hitting|balance|{re.escape(str(tmp_path))}", everything)
    first, second = table(tmp_path / "out.zip", "scores")[:2]
    assert (first["final"], first["trainer"], first["program"]) == ("5.5", "5.5", "8")
    assert second["final"] == ""
    assert {row["standing"] for row in table(tmp_path / "out.zip", "states")} >= {
        "validated",
        "not_validated",
    }
    for name in TABLES:
        assert all(None not in (*row, *row.values()) for row in table(tmp_path / "out.zip", name)), name


def test_pseudonyms_follow_a_trainee_and_repeat_only_with_the_key(cohort, tmp_path):
    def exported(name, key=None):
        export_anonymous(cohort, tmp_path / name, key)
        return [(row["lesson"], row["trainee"]) for row in table(tmp_path / name, "lessons")]

    keyed = exported("a.zip", tmp_path / "key.json")
    assert len({trainee for _, trainee in keyed}) == 2
    assert keyed == sorted(keyed) == exported("b.zip", tmp_path / "key.json")
    assert not {name for row in keyed for name in row} & {name for row in exported("c.zip") for name in row}


def test_another_file_is_never_taken_for_a_key(cohort, tmp_path):
    (tmp_path / "notes.json").write_text("{}")
    for key in ("notes.json", "out.zip"):
        with pytest.raises(InputError):
            export_anonymous(cohort, tmp_path / "out.zip", tmp_path / key)
    assert (tmp_path / "notes.json").read_text() == "{}"
    assert not (tmp_path / "out.zip").exists()


def test_transcripts_come_only_on_request(cohort, tmp_path):
    export_anonymous(cohort / "Secret-1", tmp_path / "out.zip", with_transcripts=True)
    assert len(table(tmp_path / "out.zip", "transcripts")) == 12


def test_the_readme_names_every_table_and_indicator():
    readme = (TEMPLATES / "handback" / "research.md").read_text(encoding="utf-8")
    assert [name for name in (*TABLES, *INDICATORS) if f"`{name}`" not in readme] == []
