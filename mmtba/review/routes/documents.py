"""Reports, the cohort's page and what is handed back. All are made afresh: stored HTML could be anything."""

import threading
from collections.abc import Callable
from itertools import islice
from typing import Literal
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from starlette.responses import FileResponse, HTMLResponse

from mmtba.lesson import Frozen, Language
from mmtba.report.cohort import Cohort, Links, cohort_csv, cohort_xlsx, render_cohort
from mmtba.report.explaining import explained
from mmtba.report.handback import Kind, hand_back
from mmtba.report.html import render_html
from mmtba.report.reviews import open_reviewed
from mmtba.report.wording import Wording, percent
from mmtba.review import exports
from mmtba.review.cohort_files import cohort_of
from mmtba.review.desk import recordings
from mmtba.review.library import readable
from mmtba.review.pages import page, root_of
from mmtba.review.problems import Problem
from mmtba.review.routes.video import video_of
from mmtba.review.shell import Say, TheDesk, TheLesson

_TYPES = {
    "pdf": "application/pdf",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
}
_SHEETS: dict[str, Callable[[Cohort, Language], bytes]] = {"xlsx": cohort_xlsx, "csv": cohort_csv}
# These pages carry their own policy, which allows their one script. Only this part cannot be said in a page.
_OWN_POLICY = {"Content-Security-Policy": "frame-ancestors 'none'"}
_NAMED = 20  # of the lessons that an export left out
_drawing = threading.Lock()  # the PDF library keeps its fonts for the whole process

router = APIRouter()


class Wanted(Frozen):
    kind: exports.Kind
    only_signed: bool = False


class Exporting(Frozen):
    id: str
    state: Literal["running", "ready", "failed"]
    message: str


@router.get("/lessons/{name}/report.html")
def report_page(request: Request, lesson: TheLesson, desk: TheDesk, say: Say, wait: bool = True) -> Response:
    from mmtba.lecture import MOVE_NAMES

    reviewed = open_reviewed(lesson.folder)
    report, playable = reviewed.report, {}
    for camera, recording in recordings(report).items():
        video = video_of(desk, lesson, say, camera)
        if wait and video.state == "preparing" and video.message:
            return page(request, "app/waiting.html.j2", lesson=lesson, title=report.title, video=video)
        file = (video.url or f"{lesson.url}/play/copy/{camera}").removeprefix(f"{lesson.url}/")
        playable["recording" if camera == "main" else "class_recording"] = recording.model_copy(
            update={"file": file}
        )
    html = render_html(report.model_copy(update=playable), MOVE_NAMES, reviewed)
    return HTMLResponse(html.encode(errors="replace"), headers=_OWN_POLICY)


@router.get("/lessons/{name}/report.{kind}")
def document(lesson: TheLesson, kind: Kind) -> Response:
    with _drawing:
        made = hand_back(lesson.folder, kind)
    return _download(made.name, made.data, kind)


@router.get("/cohort")
def cohort_page(request: Request, desk: TheDesk, say: Say) -> Response:
    paths = {"lesson": "/lessons/{}/review", "xlsx": "/cohort.xlsx", "csv": "/cohort.csv", "home": "/"}
    links = Links(**{name: root_of(request) + path for name, path in paths.items()})
    html = render_cohort(cohort_of(desk.library), say.language, links)
    return HTMLResponse(html.encode(errors="replace"), headers=_OWN_POLICY)


@router.get("/cohort.{kind}")
def sheet(desk: TheDesk, say: Say, kind: Literal["xlsx", "csv"]) -> Response:
    cohort = cohort_of(desk.library)
    return _download(f"{cohort.name}.{kind}", _SHEETS[kind](cohort, say.language), kind)


@router.post("/api/exports")
def start_export(wanted: Wanted, desk: TheDesk, say: Say) -> Exporting:
    if wanted.only_signed and not any(each.status == "signed" for each in cohort_of(desk.library).lessons):
        raise Problem("none_signed")
    return _state(desk.exports.start(wanted.kind, wanted.only_signed), say)


@router.get("/api/exports/{id}")
def export_state(id: str, desk: TheDesk, say: Say) -> Exporting:
    return _state(_export(id, desk.exports), say)


@router.get("/exports/{id}")
def export_file(id: str, desk: TheDesk) -> Response:
    if not (export := _export(id, desk.exports)).path.is_file():
        raise Problem("export_gone", 404)
    # The folder's name may be a class's or a person's.
    stem = "lessons" if export.kind == "anonymous" else readable(desk.library.root.name)
    return FileResponse(export.path, media_type="application/zip", filename=f"{stem}-{export.kind}.zip")


def _export(id: str, made: exports.Exports) -> exports.Export:
    if (latest := made.latest) and latest.id == id:
        return latest
    raise Problem("export_gone", 404)


def _state(export: exports.Export, say: Wording) -> Exporting:
    if not export.future.done():
        return Exporting(
            id=export.id, state="running", message=say("home.exporting", done=percent(export.done))
        )
    if export.error:
        return Exporting(id=export.id, state="failed", message=explained(export.error, say))
    made = export.future.result()
    counts = {
        "home.exported": made.count,
        "home.exported_drafts": made.drafts,
        "home.exported_without": len(made.left_out),
    }
    lines = [" ".join(say(key, n=n) for key, n in counts.items() if n)]
    for name, why in islice(made.left_out.items(), _NAMED):
        told = why[say.language] if why else say("home.no_report")
        lines.append(say("handback.left_out_why", name=name, why=told))
    return Exporting(id=export.id, state="ready", message="\n".join(lines))


def _download(name: str, data: bytes, kind: str) -> Response:
    disposition = f"attachment; filename*=utf-8''{quote(name, safe='')}"
    return Response(data, media_type=_TYPES[kind], headers={"Content-Disposition": disposition})
