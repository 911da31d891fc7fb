"""PDF, xlsx and pictures. Chromium prints the pages, and the real networks read the pictures."""

import datetime
import json
from io import BytesIO

import docx
import openpyxl
import pypdfium2
import pytest
from PIL import Image

from mmtba.design.formats.plain import parse_plain
from mmtba.design.reading import open_plan, read_plan
from mmtba.lesson import InputError
from mmtba.lesson.store import Store
from tests.design.converted import as_pdf, as_scan, as_workbook, jpeg, pictures_of
from tests.design.sample_plans import SAMPLES, saved

FIRST = "课题：有理数的乘方\n教学过程\n一、复习引入（5分钟）\n回顾有理数的乘法法则。\n"
FIRST += "二、探究新知（20分钟）\n把一张纸对折十次。"
SECOND = "三、巩固练习（10分钟）\n完成课本上的练习。\n四、课堂小结（5分钟）\n说说今天的收获。"
STEPS = [["一、复习引入", 5], ["二、探究新知", 20], ["三、巩固练习", 10], ["四、课堂小结", 5]]


def steps(*paths):
    return [[step.title, step.planned_minutes] for step in read_plan(paths).steps]


def spaceless(listed):
    return [[title.replace(" ", ""), minutes] for title, minutes in listed]


@pytest.fixture(scope="module")
def printer(browser):
    return browser.new_context(offline=True).new_page()


@pytest.fixture(scope="module")
def pdfs(printer, tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed")
    return [
        as_pdf(printer, parse_plain(text).blocks, folder / f"{len(text)}.pdf") for text in (FIRST, SECOND)
    ]


@pytest.fixture(scope="module")
def photos(pdfs):
    return [pictures_of(pdf)[0].crop((100, 120, 700, 420)) for pdf in pdfs]


@pytest.mark.parametrize(
    "name", ["school form.docx", "nested table.docx", "five e.docx", "gradual release.docx", "curriculum.md"]
)
def test_a_pdf_reads_as_its_original(printer, tmp_path, name):
    pdf = as_pdf(printer, open_plan([saved(tmp_path, name)]).blocks, tmp_path / "plan.pdf")
    assert spaceless(steps(pdf)) == spaceless(SAMPLES[name]["steps"])


def test_a_table_without_lines(printer, tmp_path):
    blocks = open_plan([saved(tmp_path, "pgce pro forma.docx")]).blocks
    assert (
        steps(as_pdf(printer, blocks, tmp_path / "a.pdf", ruled=False))
        == SAMPLES["pgce pro forma.docx"]["steps"]
    )


def test_a_table_over_several_pages_has_no_running_header_in_it(printer, tmp_path):
    rows = "".join(f"{title}\t{'观察并思考这个问题。' * 90}\t{minutes}\n" for title, minutes in STEPS)
    pdf = as_pdf(printer, parse_plain("教学环节\t教师活动\t时间\n" + rows).blocks, tmp_path / "plan.pdf")
    assert len(pypdfium2.PdfDocument(pdf)) > 2
    assert steps(pdf) == STEPS
    assert {step.content.replace("\n", "") for step in read_plan([pdf]).steps} == {
        "观察并思考这个问题。" * 90
    }


def test_a_scanned_table(printer, tmp_path):
    pdf = as_pdf(printer, open_plan([saved(tmp_path, "school form.docx")]).blocks, tmp_path / "plan.pdf")
    found = steps(as_scan(pdf, tmp_path / "scan.pdf"))
    assert [[title[:6], minutes] for title, minutes in found] == [
        [title[:6], minutes] for title, minutes in SAMPLES["school form.docx"]["steps"]
    ]


def test_a_pdf_of_a_typed_page_and_a_scanned_one(pdfs, photos, tmp_path):
    photos[1].save(tmp_path / "scan.pdf")
    mixed = pypdfium2.PdfDocument(pdfs[0])
    mixed.import_pages(pypdfium2.PdfDocument(tmp_path / "scan.pdf"))
    mixed.save(tmp_path / "mixed.pdf")
    assert len(open_plan([tmp_path / "mixed.pdf"]).photos) == 1
    assert steps(tmp_path / "mixed.pdf") == STEPS


@pytest.mark.parametrize(("degrees", "suffix"), [(90, "jpg"), (183, "webp")])
def test_photos_any_way_up(photos, tmp_path, degrees, suffix):
    paths = [tmp_path / f"{number}.{suffix}" for number in (1, 2)]
    for photo, path in zip(photos, paths, strict=True):
        photo.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white").save(path)
    assert steps(*paths) == STEPS


def test_a_photo_is_turned_as_its_camera_says(photos, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    photos[0].save(tmp_path / "page.jpg", exif=exif)
    assert open_plan([tmp_path / "page.jpg"]).photos[0].load().shape == (600, 300, 3)


def test_pictures_in_a_docx_are_read_only_if_its_steps_are_not_typed(photos, tmp_path):
    for name, text in {"titled.docx": "我的教案", "illustrated.docx": FIRST}.items():
        document = docx.Document()
        document.add_paragraph(text)
        for photo in photos:
            document.add_picture(jpeg(photo))
        document.save(tmp_path / name)
    assert open_plan([tmp_path / "illustrated.docx"]).photos == ()
    assert steps(tmp_path / "titled.docx") == STEPS


def test_a_page_is_read_once(photos, tmp_path):
    photos[0].save(tmp_path / "page.png")
    source, store = open_plan([tmp_path / "page.png"]), Store(tmp_path / "stages")
    plan = source.read(store)
    (tmp_path / "page.png").unlink()
    assert source.read(store) == plan
    assert "read from pictures" in plan.warnings[0].en


def test_a_blank_photo_says_so(tmp_path):
    Image.new("RGBA", (600, 800)).save(tmp_path / "blank.png")
    plan = read_plan([tmp_path / "blank.png"])
    assert (plan.steps, [warning.en[:22] for warning in plan.warnings]) == ((), ["No steps could be read"])


def test_limits_and_damage(tmp_path):
    pages = [Image.new("1", (8, 8))] * 61
    pages[0].save(tmp_path / "long.pdf", save_all=True, append_images=pages[1:])
    pages[0].save(tmp_path / "long.tif", save_all=True, append_images=pages[1:])
    Image.new("1", (11_000, 11_000)).save(tmp_path / "huge.png")
    Image.effect_noise((600, 600), 50).save(whole := BytesIO(), "PNG")
    (tmp_path / "cut.png").write_bytes(whole.getvalue()[:5000])
    problems = {
        "long.pdf": "60 pages",
        "long.tif": "30 photo",
        "huge.png": "megapixels",
        "cut.png": "damaged",
    }
    for name, problem in problems.items():
        with pytest.raises(InputError, match=problem):
            read_plan([tmp_path / name])


@pytest.mark.parametrize(
    "name", ["school form.docx", "pgce pro forma.docx", "five e.docx", "bare titles.txt"]
)
def test_a_workbook_reads_as_its_original(tmp_path, name):
    workbook = as_workbook(open_plan([saved(tmp_path, name)]).blocks, tmp_path / "plan.xlsx")
    assert spaceless(steps(workbook)) == spaceless(SAMPLES[name]["steps"])


def test_a_range_of_minutes_that_excel_took_for_a_date(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [["Stage", "Minutes"], ["Starter", datetime.date(2026, 5, 10)], ["Main", 20]]:
        workbook.active.append(row)
    workbook.active["B2"].number_format = "d-mmm"
    workbook.save(tmp_path / "plan.xlsx")
    assert steps(tmp_path / "plan.xlsx") == [["Starter", 7.5], ["Main", 20]]


def test_a_sheet_with_a_title_empty_rows_and_clock_times(tmp_path):
    workbook = openpyxl.Workbook()
    rows = [
        ["Ratios"],
        [],
        ["Time", "Stage"],
        [datetime.time(9, 0), "Starter"],
        [],
        [datetime.time(9, 10), "Main"],
    ]
    for row in [*rows, [datetime.time(9, 45), "End"]]:
        workbook.active.append([None, *row])
    workbook.save(tmp_path / "plan.xlsx")
    assert steps(tmp_path / "plan.xlsx") == [["Starter", 10], ["Main", 35]]
    assert read_plan([tmp_path / "plan.xlsx"]).title == "Ratios"


def test_real_handwriting_with_a_sideways_double_page(real_data):
    name = "mm-tba/lessons/09/plan.docx"
    wanted = json.loads((real_data / "plans" / "steps.json").read_text(encoding="utf-8"))[name]["steps"]
    found = read_plan([real_data / name]).steps
    assert [step.title[0] for step in found] == [step["title"][0] for step in wanted]
    assert found[0].title == wanted[0]["title"]


def test_a_page_stored_on_its_side(printer, tmp_path):
    blocks = parse_plain(
        "Procedure\n1. Warm-up (5 min)\n2. Paper folding (20 min)\n3. Summary (5 min)"
    ).blocks
    upright = pypdfium2.PdfDocument(as_pdf(printer, blocks, tmp_path / "upright.pdf"))
    width, height = upright[0].get_size()
    pdf = pypdfium2.PdfDocument.new()
    page = pdf.new_page(height, width)
    content = upright.page_as_xobject(0, pdf).as_pageobject()
    content.transform(pypdfium2.PdfMatrix(0, 1, -1, 0, height, 0))
    page.insert_obj(content)
    page.gen_content()
    page.set_rotation(90)
    pdf.save(tmp_path / "turned.pdf")
    assert [step.planned_minutes for step in read_plan([tmp_path / "turned.pdf"]).steps] == [5, 20, 5]
