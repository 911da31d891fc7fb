"""Puts the app together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from mmtba.lesson import InputError, StageError
from mmtba.lesson.errors import one_line
from mmtba.lesson.files import MEGABYTE
from mmtba.report.explaining import explained
from mmtba.review import lesson, routes
from mmtba.review.access import Access
from mmtba.review.desk import Desk
from mmtba.review.guard import Guard
from mmtba.review.pages import refusal, wording
from mmtba.review.problems import Problem

_MAX_REQUEST_BYTES = 4 * MEGABYTE  # uploads set their own limit
_log = logging.getLogger("mmtba")


def create_app(desk: Desk, access: Access) -> ASGIApp:
    @asynccontextmanager
    async def running(app: FastAPI) -> AsyncIterator[None]:
        with desk:
            yield

    app = FastAPI(
        lifespan=running,
        openapi_url=None,
        max_body_size=_MAX_REQUEST_BYTES,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.desk = desk
    for router in (*routes.ROUTERS, lesson.router):
        app.include_router(router)
    for kind in (
        Problem,
        InputError,
        StageError,
        OSError,
        HTTPException,
        RequestValidationError,
        Exception,
    ):
        app.add_exception_handler(kind, _answer)
    return Guard(app, access, _answer)


def _answer(request: Request, error: Exception) -> Response:
    say = wording(request)
    if isinstance(error, HTTPException):
        error = Problem("no_page" if error.status_code == 404 else "request", error.status_code)
    elif isinstance(error, RequestValidationError):
        error = Problem("request", 422)
    if isinstance(error, Problem):
        return refusal(request, error.told(say), error.status, error.key)
    if isinstance(error, InputError):
        return refusal(request, explained(str(error), say), 400, "input")
    _log.warning("mmtba: %s", one_line(error))
    return refusal(request, explained(one_line(error), say), 500, "failed")
