import io
import re
import zipfile

import docx
import pypdfium2
import pytest
import typst
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from mmtba.cli import app
from mmtba.lesson import InputError, NotMeasured, StageError
from mmtba.lesson.scores import TrainerItem
from mmtba.report.handback import fonts, hand_back
from mmtba.report.handback.compose import compose
from mmtba.report.handback.shortening import CUT, cut
from mmtba.report.reviews import open_reviewed
from tests.report.cohorts import classroom, edit, saved, scored
from tests.report.lessons import WORDS, changed, lesson, silent_clip

KINDS = pytest.mark.parametrize("kind", ["pdf", "docx"])
LANGUAGES = pytest.mark.parametrize("language", ["en", "zh"])


def squeezed(text):
    return re.sub(r"[\s\u200b]", "", text)


def pages(data):
    return [squeezed(page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(data)]


def text_of(folder, kind):
    data = hand_back(folder, kind).data
    if kind == "pdf":
        return "".join(pages(data))
    document = docx.Document(io.BytesIO(data))
    parts = (document.sections[0].header._element, document.element)
    return squeezed("".join(node.text for part in parts for node in part.xpath(".//w:t")))


def export(*arguments):
    return CliRunner().invoke(app, ["export", *map(str, arguments)], catch_exceptions=False)


@KINDS
def test_it_is_a_draft_until_signed_and_again_after_a_change(tmp_path, kind):
    folder = saved(tmp_path, scored())
    assert "DRAFT" in text_of(folder, kind)
    saved(folder, scored(), signed_by="赵丽")
    signed = text_of(folder, kind)
    assert "DRAFT" not in signed
    assert re.search(r"Signedby赵丽on\d{4}-\d\d-\d\d", signed)
    edit(folder, ("score", "d0", 5))
    assert "DRAFTChangedsince赵丽signed" in text_of(folder, kind)


@LANGUAGES
def test_an_ordinary_report_is_whole_on_two_numbered_pages(tmp_path, language):
    document = hand_back(saved(tmp_path, lesson(language)), "pdf")
    first, second = pages(document.data)
    assert ("1/2" in first, "2/2" in second, document.notes) == (True, True, ())
    assert squeezed(f"1:40“{WORDS[language]['lines'][0]}”") in first
    assert all(squeezed(step) in second for step in WORDS[language]["steps"])


@KINDS
def test_chinese_maths_and_markup_stay_as_typed(tmp_path, kind):
    typed = '请王小明板书 x² ≤ √n 和 ∠ABC #pagebreak() *a* $b$ <w:t> "c" \\ @d'
    folder = saved(tmp_path, scored(trainee="欧阳娜娜"), ("overall", "", f"{typed}\x00\x1b"))
    text = text_of(folder, kind)
    assert squeezed(typed) in text
    assert "欧阳娜娜" in text


@KINDS
def test_the_programs_comment_is_explained_or_gone_beside_a_changed_score(tmp_path, kind):
    report = scored()
    dimensions = [each.model_copy(update={"comment": f"Drafted {each.id}."}) for each in report.dimensions]
    edits = ("score", "d0", 5.5), ("score", "d1", 9), ("comment", "d1", "Mine.")
    text = text_of(saved(tmp_path, changed(report, dimensions=dimensions), *edits), kind)
    assert "5.5/10" in text
    assert "Thetrainerchangedthisscore.Theprogramhadgiven8,andwroteofthat:Draftedd0." in text
    assert "Trainer:Mine.Theprogramhadgiven8." in text
    assert "Draftedd1" not in text
    assert "Draftedd2" in text


def test_the_trainee_is_named_and_spared_the_trainers_remedies(tmp_path):
    warnings = (
        "Two could be the teacher. Choose one in the app, or with --teacher. Then wait.",
        "没有该学科的知识图谱；可用 --graph 提供。",
        "The plan.yaml here was not used. Delete it.",
        "Steps 1--a and 2.5 are unsure; check them.",
    )
    report = scored(title="Fractions", warnings=warnings)
    made = report.provenance.model_copy(update={"inputs": ("Li Wei.mp4", "plan.docx")})
    handout = compose(open_reviewed(saved(tmp_path, changed(report, provenance=made))))
    assert handout.warnings == ("Two could be the teacher.", "没有该学科的知识图谱。", warnings[3])
    assert (handout.title, handout.trainee) == ("Fractions", "Li Wei")


@KINDS
def test_classes_have_their_standing_and_suspicions_need_confirming(tmp_path, kind):
    folder = saved(tmp_path, scored(classroom=classroom()))
    text = text_of(folder, kind)
    assert "Validated:Teaching75%" in text
    assert "Notvalidated:Walkingamongtheclass25%Ofthe20sthat" in text
    assert not re.search("Listening|phone|Hitting", text)
    edit(folder, ("moment", "phone-5", True), ("moment", "hitting-20", False))
    text = text_of(folder, kind)
    assert "0:05Seenintherecordingandconfirmed:Holdingaphone" in text
    assert "Hitting" not in text


def crowded(language, times):
    """Too much of everything that the program writes."""
    report, prose = lesson(language), WORDS[language]["prose"]
    items = tuple(TrainerItem(id=f"i{n}", name=prose[:40], look_for=prose) for n in range(times // 16))
    dimension = report.dimensions[0].model_copy(update={"comment": prose * 5, "for_trainer": items})
    step = report.plan.steps[0].model_copy(update={"title": prose})
    return changed(
        report,
        title=prose * 3,
        trainee=prose,
        dimensions=[dimension.model_copy(update={"id": f"d{n}"}) for n in range(times // 3)],
        strengths=report.strengths * (times // 8),
        plan=report.plan.model_copy(update={"steps": (step,) * times}),
        not_measured=[NotMeasured(what=f"{n}", why=prose) for n in range(times)],
        warnings=[prose] * times,
        classroom=classroom(),
    )


@LANGUAGES
def test_the_programs_words_go_before_any_of_the_trainers(tmp_path, language):
    own = WORDS[language]["lines"][2] * 25 + "END"
    folder = saved(
        tmp_path, crowded(language, 16), ("overall", "", own), ("note", "a", {"time": 9, "text": own})
    )
    document = hand_back(folder, "pdf")
    first, second = pages(document.data)
    mark = "DRAFT" if language == "en" else "初稿"
    assert mark in first
    assert mark in second
    assert (first + second).count("END") == 2
    assert CUT in first
    assert "Word" in first
    assert document.notes


@LANGUAGES
def test_nothing_makes_a_third_page_and_the_word_file_is_whole(tmp_path, language):
    long = (WORDS[language]["prose"] + "\n") * 100 + "END"
    edits = [("overall", "", "x" * 20_000), *(("comment", f"d{n}", long) for n in range(3))]
    edits += [("note", f"{n}", {"time": n, "text": long[:300]}) for n in range(100)]
    folder = saved(tmp_path, crowded(language, 48), *edits, signed_by="W" * 200)
    assert len(pages(hand_back(folder, "pdf").data)) == 2
    if language == "en":
        whole = text_of(folder, "docx")
        assert whole.count("END") == 3
        assert CUT not in whole


@KINDS
@LANGUAGES
def test_a_lesson_with_nothing_in_it_says_so(tmp_path, kind, language):
    text = text_of(saved(tmp_path, silent_clip(language, gestures=(), duration=None)), kind)
    assert squeezed(silent_clip(language).dimensions[0].comment) in text
    assert "/10" not in text


@given(st.text("ab 方程。.,\n", max_size=80), st.integers(0, 60))
def test_a_cut_keeps_the_start_and_shows(text, most):
    short = cut(text, most)
    assert short == text or (short.endswith(CUT) and text.lstrip().startswith(short[: -len(CUT)].rstrip()))
    assert len(short) <= most + len(CUT) + 1


def test_a_character_that_no_font_has_is_named(tmp_path):
    document = hand_back(saved(tmp_path, scored(), ("overall", "", "a\U0003fffdb")), "pdf")
    assert "a[U+3FFFD]b" in "".join(pages(document.data))
    assert "U+3FFFD" in document.notes[0]


def test_without_a_chinese_font_or_a_network_it_refuses(tmp_path, monkeypatch):
    def offline(*_):
        raise StageError("no network")

    bare = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(fonts, "available", lambda: bare)
    monkeypatch.setattr(type(fonts.FETCHED), "fetch", offline)
    assert "Solving" in text_of(saved(tmp_path / "en", scored()), "pdf")
    with pytest.raises(StageError, match="no Chinese font"):
        hand_back(saved(tmp_path / "zh", scored(trainee="李华")), "pdf")


def test_the_word_file_has_styles_tables_and_a_font_for_chinese(tmp_path):
    data = hand_back(saved(tmp_path, scored(language="zh"), ("overall", "", "很好")), "docx").data
    document = docx.Document(io.BytesIO(data))
    assert {"Title", "Heading 1", "Trainer", "Quote"} <= {each.style.name for each in document.paragraphs}
    assert [cell.text for cell in document.tables[0].rows[1].cells[:2]] == ["教学环节", "8 / 10"]
    fonts_named = document.styles.element.xpath(".//w:rFonts")
    assert len(fonts_named) == len(document.styles.element.xpath(".//w:rFonts[@w:eastAsia]")) > 0
    assert not document.styles.element.xpath(".//w:rFonts[@w:eastAsiaTheme]")


def test_one_file_is_replaced_only_when_asked(tmp_path):
    folder, target = saved(tmp_path / "lesson", scored()), tmp_path / "out.DOCX"
    target.write_text("mine")
    with pytest.raises(InputError, match="--overwrite"):
        export(folder, "-o", target)
    with pytest.raises(InputError, match="not signed"):
        export(folder, "-o", target, "--overwrite", "--signed")
    assert target.read_text() == "mine"
    export(folder / "report.json", "-o", target, "--overwrite")
    assert zipfile.is_zipfile(target)


def test_a_cohort_is_exported_again_around_an_edited_file(tmp_path):
    cohort, out = tmp_path / "cohort", tmp_path / "out"
    saved(cohort / "a", scored(trainee="../李:华"))
    saved(cohort / "b", scored())
    assert export(cohort, "-o", out).exit_code == 0
    names = ["__李_华 - a.docx", "__李_华 - a.pdf", "b.docx", "b.pdf"]
    assert sorted(path.name for path in out.glob("[!.]*")) == names
    (out / "b.docx").write_text("edited")
    saved(cohort / "b", scored(), signed_by="Li")
    assert "b.docx was edited" in export(cohort, "-o", out).output
    assert (out / "b.docx").read_text() == "edited"
    assert "SignedbyLi" in pages((out / "b.pdf").read_bytes())[0]
    said = export(cohort, "-o", out, "--format", "docx", "--signed", "--overwrite").output
    assert [line.split(" is from an earlier")[0] for line in said.splitlines() if "earlier" in line] == [
        f"warning: {names[0]}"
    ]
    assert zipfile.is_zipfile(out / "b.docx")


def test_a_damaged_report_costs_the_archive_only_that_lesson(tmp_path):
    saved(tmp_path / "cohort" / "a", scored())
    (saved(tmp_path / "cohort" / "b", scored()) / "report.json").write_text("{")
    assert export(tmp_path / "cohort", "-o", tmp_path / "all.zip", "--format", "PDF").exit_code == 1
    with zipfile.ZipFile(tmp_path / "all.zip") as archive:
        assert archive.namelist() == ["a.pdf", "missing.txt"]
        said = archive.read("missing.txt").decode()
        assert str(tmp_path) not in said and "\nb: " in said and "\nb：" in said
