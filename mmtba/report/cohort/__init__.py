"""Many lessons side by side: their summaries, the page, the workbook and the CSV file."""

from mmtba.report.cohort.attention import Reason, reasons
from mmtba.report.cohort.page import Links, render_cohort
from mmtba.report.cohort.reading import Cohort, is_cohort, read_cohort
from mmtba.report.cohort.sheets import cohort_csv, cohort_xlsx
from mmtba.report.cohort.summary import LessonSummary
from mmtba.report.cohort.writing import write_cohort

__all__ = [
    "Cohort",
    "LessonSummary",
    "Links",
    "Reason",
    "cohort_csv",
    "cohort_xlsx",
    "is_cohort",
    "read_cohort",
    "reasons",
    "render_cohort",
    "write_cohort",
]
