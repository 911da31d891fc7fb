"""cohort.xlsx and cohort.csv."""

import io

from mmtba.lesson import Language
from mmtba.lesson.columns import width_of
from mmtba.report.cohort import tables
from mmtba.report.cohort.groups import Group, grouped
from mmtba.report.cohort.reading import Cohort
from mmtba.report.cohort.tables import Table
from mmtba.report.csv_text import csv_bytes
from mmtba.report.wording import Wording

_WIDTHS = (11, 40)
_ROWS_FOR_WIDTH = 50


def cohort_csv(cohort: Cohort, language: Language) -> bytes:
    say = Wording(language)
    return csv_bytes(tables.everything(grouped(cohort.lessons, say), cohort.problems, say))


def cohort_xlsx(cohort: Cohort, language: Language) -> bytes:
    """Each group has its own sheets."""
    from xlsxwriter import Workbook

    saved = io.BytesIO()
    with Workbook(saved, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top", "bg_color": "#F1EFE9"})
        text = book.add_format({"num_format": "@"})  # or else an edited 007 would become 7
        for table in _sheets(cohort, Wording(language)):
            sheet = book.add_worksheet(table.name)
            sheet.freeze_panes(1, 1)
            sheet.set_row(0, 48)
            sheet.autofilter(0, 0, len(table.rows), len(table.headings) - 1)
            for column, name in enumerate(table.headings):
                sheet.set_column(column, column, _width(table, column))
                sheet.write_string(0, column, name, heading)
            for number, row in enumerate(table.rows, 1):
                for column, cell in enumerate(row):
                    if isinstance(cell, int | float):
                        sheet.write_number(number, column, cell)
                    elif cell:
                        sheet.write_string(number, column, _plain(cell), text)
    return saved.getvalue()


def _plain(cell: str) -> str:
    """XlsxWriter would pass a string in <r> and </r> on as its own markup."""
    return f"{cell} " if cell.endswith("</r>") else cell


def _sheets(cohort: Cohort, say: Wording) -> list[Table]:
    groups = grouped(cohort.lessons, say)
    sheets = [
        Table(f"{table.name} {group.number}" if groups[1:] else table.name, table.headings, table.rows)
        for build in (tables.lessons, tables.distributions, tables.progress, tables.criteria)
        for group in groups
        if (table := build(group, say)).rows
    ]
    if cohort.problems:
        sheets.insert(len(groups), tables.problems(cohort.problems, say))
    return [*sheets, _about(groups, say)]


def _about(groups: list[Group], say: Wording) -> Table:
    lines = [f"{say('cohort.group', n=each.number)}: {each.title} · {each.about}" for each in groups]
    for group in groups:
        if names := say("page.comma").join(map(group.criterion_name, group.left_out)):
            about = " ".join(say(f"cohort.alike.{part}", names=names) for part in ("rule", "own", "names"))
            lines.append(f"{say('cohort.group', n=group.number)}: {about}")
    lines += map(
        say, ("cohort.about.groups", "cohort.about.empty", "cohort.about.scores", "cohort.about.edits")
    )
    return Table(say("cohort.sheet.about"), [say("cohort.sheet.about")], [[line] for line in lines])


def _width(table: Table, column: int) -> int:
    texts = (
        cell
        for row in table.rows[:_ROWS_FOR_WIDTH]
        for cell in row[column : column + 1]
        if isinstance(cell, str)
    )
    widest = max(map(width_of, texts), default=0)
    return min(max(widest + 2, _WIDTHS[0]), _WIDTHS[1])
