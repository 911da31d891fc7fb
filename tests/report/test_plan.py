import sys
from pathlib import Path

import av
import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from mmtba.cli.clips import clips
from mmtba.cli.export import export
from mmtba.lesson import Aim, Gesture, InputError, LinkedPlan, LinkedStep, Recording, Stretch
from mmtba.lesson.scores import Evidence, Feedback
from mmtba.report.chapter_files import _timestamp
from mmtba.report.clips import file_names, step_clips
from mmtba.report.wording import Wording
from tests.recordings import tone, write_recording
from tests.report.lessons import lesson, silent_clip

HOSTILE = "=1+1 --> <b>\n../x"


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def stretch(first, stop):
    return Stretch(start=2.5 * first, end=2.5 * stop, utterances=tuple(range(first, stop)), talk_share=0.1)


def step(title, first, stop, **more):
    place = dict(stretch(first, stop), status="taught", confidence=0.9)
    return LinkedStep(title=title, planned_minutes=0.5, kind="other", **place, **more)


def departing():
    steps = (step("A", 4, 28, moved=True, returns=(stretch(36, 48),)), step(HOSTILE, 0, 4))
    aims = (
        Aim(kind="key_point", text="Balance", status="heard", utterances=(5,), share=0.5, seconds=60),
        Aim(kind="objective", text="Graphs", status="not_heard"),
    )
    return lesson(plan=LinkedPlan(title=None, steps=steps, unplanned=(stretch(28, 36),), aims=aims))


def saved(folder, report):
    (folder / "report.json").write_text(report.model_dump_json(), encoding="utf-8")
    return folder


def test_planned_against_actual_minutes(show):
    assert texts(show(lesson()), ".steps .step") == [
        "Opening: the balance 1 min 40 s 16 s over 0:00",  # two minutes rehearse a plan of five
        "Working through an example 2 min 40 s 0:40",
        "Practice in pairs 1 min ≈ 40 s estimate 1:20",
        "Homework 1 min not found",
    ]


def test_a_plan_that_was_not_linked_is_not_called_untaught(show):
    unlinked = LinkedStep(title="Opening", planned_minutes=None, kind="opening", status="unlinked")
    page = show(silent_clip(plan=LinkedPlan(title=None, steps=[unlinked])))
    assert texts(page, ".steps tbody tr") == ["Opening not measured"]


def test_departures_are_listed_and_open_their_moments(show):
    page = show(departing())
    assert texts(page, ".departures li")[:4] == [
        "Objective with no talk to show for it: Graphs",
        "“A” overran: 1 min 30 s against the 30 s planned. 0:10",
        "“A” was taught out of the plan's order. 0:10",
        "The lesson came back to “A”. 1:30",
    ]
    expect(page.locator(".aims").first).to_contain_text("About 1 min, or 50% of the lesson")
    assert page.locator(".ribbon b b").count() == 0
    page.locator(".ribbon a.unplanned").click()
    assert page.evaluate("media.currentTime") == pytest.approx(70, abs=2)


def test_an_unconfirmed_step_is_given_no_minutes_and_is_listed_to_check(show):
    guessed = step("2. Summary", 40, 48, unconfirmed=True).model_copy(update={"confidence": 0.15})
    page = show(lesson(plan=LinkedPlan(title=None, steps=(step("A", 0, 40), guessed))))
    assert texts(page, ".steps tbody")[1] == "Summary 30 s not confirmed 1:40"
    assert texts(page, ".departures li")[-1].startswith("Nothing that was said confirms “2. Summary”.")
    assert page.locator(".ribbon a.unconfirmed").count() == 1


def test_a_step_names_the_actions_of_a_users_own_model(show):
    made = [
        Gesture(second=n, label="neutral", action="wiping", confidence=1, box=(0, 0, 1, 1)) for n in range(9)
    ]
    expect(show(lesson(gestures=made)).locator(".steps .inside").first).to_contain_text("wiping 100%")


def test_phases_are_shown_without_a_plan(show):
    found = (step("Opening", 0, 8), step("Practice", 8, 48))
    page = show(lesson(plan=None, phases=[one.model_copy(update={"planned_minutes": None}) for one in found]))
    assert texts(page, ".steps .step") == ["Opening 20 s 0:00", "Practice 1 min 40 s 0:20"]
    assert texts(page, ".lane-plan .name") == ["Opening", "Practice"]


def test_chapters(tmp_path):
    export(saved(tmp_path, departing()), tmp_path / "a.vtt")
    cues = (tmp_path / "a.vtt").read_text(encoding="utf-8").split("\n\n")
    assert cues[:2] == ["WEBVTT", "1\n00:00:00.000 --> 00:00:10.000\n=1+1 --&gt; &lt;b&gt; ../x"]
    assert [cue.splitlines()[2] for cue in cues[2:]] == ["A", "Not in the plan", "A (again)"]


def test_an_exported_step_says_that_it_is_unconfirmed(tmp_path):
    report = lesson(
        plan=LinkedPlan(title=None, steps=(step("A", 0, 40), step("B", 40, 48, unconfirmed=True)))
    )
    export(saved(tmp_path, report), tmp_path / "a.vtt")
    assert (tmp_path / "a.vtt").read_text(encoding="utf-8").endswith("\nNot confirmed: B\n")
    assert file_names(step_clips(report, Wording("zh")), ".mp4") == ["01-A.mp4", "02-未能确认-B.mp4"]


@given(st.floats(0, 30_000))
def test_a_timestamp_reads_back(seconds):
    hour, minute, second = map(float, _timestamp(seconds).split(":"))
    assert max(minute, second) < 60
    assert 3600 * hour + 60 * minute + second == pytest.approx(seconds, abs=0.001)


def test_the_annotation_sheet_points_into_its_talk_and_holds_only_text(tmp_path):
    report = departing()
    export(saved(tmp_path, report), tmp_path / "a.xlsx")
    steps, talk = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert list(steps.values)[:3] == [
        ("Range", "Teaching_Process", "Speech_Text"),
        ("00:00-00:10", HOSTILE, "2-5"),
        ("00:10-01:10", "A", "6-29"),
    ]
    assert talk["B6"].value == report.utterances[4].text
    assert {cell.data_type for row in steps for cell in row} == {"s"}


@pytest.mark.parametrize(
    ("report", "name", "problem"),
    [
        (lesson(timed=False), "a.vtt", "need times"),
        (lesson(plan=None), "a.xlsx", "no steps"),
        (lesson(), "a.doc", "which format"),
        (lesson(), "mine.vtt", "already exists"),
    ],
)
def test_an_export_that_cannot_be_made(tmp_path, report, name, problem):
    (tmp_path / "mine.vtt").write_text("mine")
    with pytest.raises(InputError, match=problem):
        export(saved(tmp_path, report), tmp_path / name)
    assert (tmp_path / "mine.vtt").read_text() == "mine"


def recorded(folder, name, rotation=0, picture=True, **changes):
    """14 seconds that grow lighter, with a tone from 12.5, of a lesson whose last steps come later."""
    pytest.importorskip("moviepy")
    pictures = [(tenth / 10, np.full((32, 64, 3), tenth, np.uint8)) for tenth in range(0, 140, 2)]
    write_recording(
        folder / name,
        pictures if picture else (),
        [(12.5, tone(1.5))] if picture else [(0, tone(14))],
        rotation,
    )
    steps = (step("A", 0, 1), step(HOSTILE, 5, 8).model_copy(update={"start": 12.0}), step("C", 8, 12))
    recording = Recording(file=name, has_picture=picture, has_sound=True)
    return saved(folder, lesson(plan=LinkedPlan(title=None, steps=steps), recording=recording, **changes))


@pytest.mark.parametrize(
    ("rotation", "shape"), [(0, (32, 64)), (90, (64, 32)), (180, (32, 64)), (270, (64, 32))]
)
def test_clips_are_upright_on_the_clock_and_end_with_the_recording(tmp_path, capsys, rotation, shape):
    clips(recorded(tmp_path, "lesson 1.mp4", rotation), blur=False)
    assert sorted(path.name for path in (Path(f"{tmp_path}-clips")).iterdir()) == [
        "01-A.mp4",
        "02-1-1-b-x.mp4",
    ]
    assert "03-C.mp4 is left out" in capsys.readouterr().err
    with av.open(str(Path(f"{tmp_path}-clips") / "02-1-1-b-x.mp4")) as clip:
        frames = [frame.to_ndarray(format="rgb24") for frame in clip.decode(video=0)]
        clip.seek(0)
        sound = np.abs(np.concatenate([frame.to_ndarray()[0] for frame in clip.decode(audio=0)]))
    assert (frames[0].shape[:2], len(frames)) == (shape, pytest.approx(50, abs=4))
    assert frames[0].mean() == pytest.approx(120, abs=3)
    assert np.argmax(sound > sound.max() / 2) / 16000 == pytest.approx(0.5, abs=0.15)


def test_clips_of_sound_alone_replace_nothing_unasked(tmp_path):
    clips(recorded(tmp_path, "lesson.m4a", picture=False))
    with av.open(str(Path(f"{tmp_path}-clips") / "01-A.m4a")) as clip:
        assert clip.duration / av.time_base == pytest.approx(2.5, abs=0.2)
    with pytest.raises(InputError, match="already exists"):
        clips(tmp_path)


def test_a_moment_is_cut_with_what_led_up_to_it(tmp_path):
    advice = Feedback(dimension="d0", title="Wait", text="", evidence=[Evidence(note="", utterance=4)])
    clips(recorded(tmp_path, "lesson.m4a", picture=False, strengths=(), changes=[advice]), moments=True)
    (only,) = Path(f"{tmp_path}-clips").iterdir()
    with av.open(str(only)) as clip:  # from 5 s before the line at 10 s, to the recording's end
        assert clip.duration / av.time_base == pytest.approx(9, abs=0.2)
    with pytest.raises(InputError, match="no strength or change"):
        clips(saved(tmp_path, lesson(strengths=(), changes=())), moments=True)


def test_clips_say_what_they_lack(tmp_path, monkeypatch):
    recorded(tmp_path, "lesson.mp4")
    (inner := tmp_path / "sent").mkdir()
    outside = Recording(file="../lesson.mp4", has_picture=True, has_sound=True)
    with pytest.raises(InputError, match="holds no recording"):
        clips(saved(inner, lesson(recording=outside)))
    monkeypatch.setitem(sys.modules, "moviepy", None)
    with pytest.raises(InputError, match="moviepy is not installed"):
        clips(tmp_path)
