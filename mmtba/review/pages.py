"""Pages and error messages in the trainer's language, and the app's own styles and scripts."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from mmtba.lesson.job import MAX_ATTEMPT
from mmtba.report.html import LANGUAGE_TAGS, template_environment
from mmtba.report.wording import TEMPLATES, Wording, phrases

LANGUAGE_COOKIE = "mmtba-language"
_STATIC_TYPES = {".css": "text/css", ".js": "text/javascript"}  # Windows' own table can be wrong about these


def wording(request: Request) -> Wording:
    """In the language that she chose, or else the first of her browser's that we have."""
    asked = [request.cookies.get(LANGUAGE_COOKIE, ""), *request.headers.get("accept-language", "").split(",")]
    codes = (each.strip().lower()[:2] for each in asked)
    return Wording(next((known for code in codes for known in LANGUAGE_TAGS if known == code), "en"))


def page(
    request: Request, template: str, words: Sequence[str] = (), status: int = 200, **values: object
) -> HTMLResponse:
    """`template` is named from templates/. Scripts get the phrases whose keys start with one of `words`."""
    say = wording(request)
    starts = ("app.", *words)
    for_scripts = {key: text[say.language] for key, text in phrases().items() if key.startswith(starts)}
    return HTMLResponse(rendered(request, template, script_words=for_scripts, **values), status)


def root_of(request: Request) -> str:
    """The app's secret path. Empty for a request that did not know it, which so cannot learn it."""
    return str(request.scope.get("root_path", ""))


def rendered(request: Request, template: str, **values: object) -> str:
    say = wording(request)
    values |= {"say": say, "page_language": LANGUAGE_TAGS[say.language], "root": root_of(request)}
    html = _environment().get_template(template).render(values)
    return html.encode(errors="replace").decode()  # a file's name need not be valid text


def refusal(request: Request, message: str, status: int, key: str) -> Response:
    """JSON for scripts, and a page for people."""
    if request.scope["path"].startswith(f"{root_of(request)}/api/"):
        return JSONResponse({"error": message, "key": key}, status)
    return page(request, "app/problem.html.j2", status=status, message=message, locked=status in (401, 403))


def static_file(name: str) -> Response | None:
    path = _static_files().get(name)
    return Response(path.read_bytes(), media_type=_STATIC_TYPES[path.suffix]) if path else None


@cache
def _static_files() -> dict[str, Path]:
    paths = (path for path in TEMPLATES.rglob("*") if path.suffix in _STATIC_TYPES)
    return {path.relative_to(TEMPLATES).as_posix(): path for path in paths}


@cache
def _environment() -> Environment:
    environment = template_environment()
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    environment.globals.update(max_attempt=MAX_ATTEMPT)
    return environment
