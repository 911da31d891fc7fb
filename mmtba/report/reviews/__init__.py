"""Reading, editing and signing the review beside a report. docs/review.md gives the rules."""

from mmtba.report.reviews.editing import Conflict, values_of
from mmtba.report.reviews.keeping import apply, open_reviewed, read_review, reviewed_folders, sign

__all__ = ["Conflict", "apply", "open_reviewed", "read_review", "reviewed_folders", "sign", "values_of"]
