"""The app's own styles and scripts."""

from fastapi import APIRouter, Response

from mmtba.review.pages import static_file
from mmtba.review.problems import Problem

router = APIRouter()


@router.get("/static/{path:path}")
def static(path: str) -> Response:
    if response := static_file(path):
        return response
    raise Problem("no_page", 404)
