import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from mmtba.lesson import InputError
from mmtba.lesson.review import Edit
from mmtba.report.reviews import Conflict, apply, open_reviewed, sign, values_of
from tests.report.lines import line_edit


def edit(folder, field, key="", value=None, before=None, by="Li"):
    return apply(folder, [Edit(field=field, key=key, value=value, before=before)], by)


def signed(folder):
    seen = open_reviewed(folder)
    return sign(folder, "Li Na", seen.review.revision, seen.report_sha256)


def test_the_trainers_score_stands_and_the_draft_stays_on_record(lesson):
    draft = open_reviewed(lesson).dimensions[0]
    edit(lesson, "score", draft.id, 0)
    reviewed = open_reviewed(lesson)
    final = reviewed.dimensions[0]
    assert (final.score, final.grade, final.own_score, final.own_comment) == (0, "D", True, False)
    assert reviewed.review.draft[0].score == final.machine.score == draft.score
    assert edit(lesson, "score", draft.id, None, before=0).dimensions[0] == draft
    assert [(x.before, x.value) for x in open_reviewed(lesson).review.history] == [(None, 0), (0, None)]


def test_a_stale_tab_is_refused_only_for_the_same_thing(lesson):
    edit(lesson, "comment", "phases", "First tab")
    with pytest.raises(Conflict) as refused:
        apply(
            lesson, [Edit(field="overall", value="Lost"), Edit(field="comment", key="phases", value="Second")]
        )
    assert refused.value.current == "First tab"
    assert open_reviewed(lesson).review.overall == ""
    assert edit(lesson, "comment", "content", "Second tab").dimensions[0].comment == "First tab"


def test_a_repeated_save_changes_nothing(lesson):
    first = edit(lesson, "note", "a", {"time": 3, "text": "好"})
    assert edit(lesson, "note", "a", {"time": 3, "text": "好"}).review == first.review


def test_edits_made_at_once_all_arrive(lesson):
    with ThreadPoolExecutor(4) as tabs:
        list(tabs.map(lambda n: edit(lesson, "note", str(n), {"time": n, "text": "x"}), range(8)))
    assert [note.time for note in open_reviewed(lesson).notes] == list(range(8))


def test_typing_leaves_one_entry_but_not_across_a_signature(lesson):
    edit(lesson, "overall", value="A")
    edit(lesson, "overall", value="A good", before="A")
    assert signed(lesson).status == "signed"
    reviewed = edit(lesson, "overall", value="A bad", before="A good")
    assert [(x.before, x.value) for x in reviewed.review.history] == [(None, "A good"), ("A good", "A bad")]
    assert reviewed.status == "changed"
    assert [x.value for x in reviewed.changes_since_signing] == ["A bad"]
    assert [each.by for each in signed(lesson).review.signatures] == ["Li Na"] * 2


def test_only_what_was_seen_is_signed(lesson):
    seen = open_reviewed(lesson)
    edit(lesson, "score", "phases", 3)
    with pytest.raises(Conflict):
        sign(lesson, "Li", seen.review.revision, seen.report_sha256)
    apply(lesson, [line_edit(lesson, 3, {"speaker": "student"})])
    with pytest.raises(Conflict):  # the scores are about to change
        signed(lesson)
    with pytest.raises(InputError, match="needs a name"):
        sign(lesson, " ", 2, seen.report_sha256)


def test_advice_can_be_reworded_or_dropped(lesson):
    before = open_reviewed(lesson)
    edit(lesson, "advice", before.strengths[0].title, "")
    after = edit(lesson, "advice", before.changes[0].title, "多等三秒")
    assert after.strengths == before.strengths[1:]
    assert after.changes[0].text == "多等三秒"
    assert values_of(after)["advice"][before.strengths[0].title] == ""


@pytest.mark.parametrize(
    ("field", "key", "value"),
    [
        ("score", "phases", 11),
        ("score", "phases", "high"),
        ("score", "charm", 5),
        ("line", "9999", {"id": 9999, "heard": "x", "lines": []}),
        ("line", "1", {"id": 1, "heard": "never said", "lines": []}),
        ("line", "1", "words"),
        ("gesture", "1", "beat"),
        ("note", "a", {"time": 1e6, "text": "late"}),
        ("note", "a", "no place"),
        ("steps", "", []),
        ("steps", "", [{"title": "a", "start": 5}, {"title": "b", "start": 5}]),
        ("overall", "", "x" * 20_001),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_edit_is_refused_and_writes_nothing(lesson, field, key, value):
    with pytest.raises(InputError):
        edit(lesson, field, key, value)
    assert not (lesson / "review.json").exists()


@pytest.mark.parametrize(
    "lines",
    [[" "], [{"speaker": "parent"}], [{"start": 5, "end": 5}], [{"end": 1e6}], [{}, {"part": 0}], [{}] * 201],
    ids=lambda lines: str(lines)[:20],
)
def test_a_bad_line_is_refused(lesson, lines):
    with pytest.raises(InputError):
        apply(lesson, [line_edit(lesson, 1, *lines)])


@pytest.mark.parametrize("text", ['{"format_version": 3}', '{"report_sha256": "ab'])
def test_a_review_that_cannot_be_read_is_never_replaced(lesson, text):
    (lesson / "review.json").write_text(text)
    with pytest.raises(InputError, match=r"review\.json"):
        edit(lesson, "overall", value="x")
    assert (lesson / "review.json").read_text() == text


def test_a_review_in_format_1_opens_whole_and_can_be_edited(lesson):
    stored = {
        "format_version": 1,
        "report_sha256": open_reviewed(lesson).report_sha256,
        "reviewer": "Li Na",
        "signed": "2025-03-01T16:30:00+08:00",
        "dimensions": [{"id": "phases", "score": 7, "comment": "Clear.", "quotes": ["同学们"]}],
        "overall": "Sound.",
    }
    (lesson / "review.json").write_text(json.dumps(stored))
    reviewed = open_reviewed(lesson)
    assert (reviewed.status, [each.id for each in reviewed.signed_for]) == ("signed", ["phases"])
    assert edit(lesson, "score", "content", 5).status == "changed"
    now = json.loads((lesson / "review.json").read_text())
    assert now["dimensions"][0] == stored["dimensions"][0]
    assert all(now[key] == stored[key] for key in ("reviewer", "signed", "overall"))
