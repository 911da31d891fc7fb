"""The lesson page, where a trainer watches, corrects, grades and signs. docs/review.md describes it."""

from mmtba.review.lesson.routes import router

__all__ = ["router"]
