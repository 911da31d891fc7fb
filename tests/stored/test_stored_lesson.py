"""The demo as release 0.3 stored it: corrected, graded and signed. Never edit these files."""

import json
from pathlib import Path

from mmtba.design.reading import open_plan
from mmtba.lecture import MOVE_NAMES
from mmtba.report.html import render_html
from mmtba.report.kept import kept_job
from mmtba.report.reviews import open_reviewed

FOLDER = Path(__file__).parent / "lesson-release-0.3"


def test_the_report_and_its_review_open_whole():
    reviewed = open_reviewed(FOLDER)
    for value, name in ((reviewed.report, "report.json"), (reviewed.review, "review.json")):
        assert value.model_dump(mode="json", exclude_unset=True) == json.loads((FOLDER / name).read_bytes())
    assert "A ladder." in render_html(reviewed.report, MOVE_NAMES)


def test_its_signature_still_holds_and_its_corrections_still_fit():
    reviewed = open_reviewed(FOLDER)
    assert (reviewed.status, reviewed.outdated) == ("signed", False)
    assert sorted(reviewed.line_fixes) == [3, 9] and reviewed.corrections.gestures == {12: "pointing"}


def test_its_job_still_leads_to_its_files():
    job = kept_job(FOLDER)
    assert job.source == FOLDER / open_reviewed(FOLDER).report.recording.file
    assert job.name == "Ann Lee.mp4" and open_plan(job.plan) and open_plan([FOLDER / "plan.yaml"])
