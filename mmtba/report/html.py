"""A report as one HTML file that needs nothing but the recording beside it."""

import base64
import hashlib
import json
from collections.abc import Mapping
from functools import partial
from urllib.parse import quote

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from mmtba.lesson import Language, Recording, Report, Text
from mmtba.lesson.reviewed import Reviewed
from mmtba.lesson.text import clock
from mmtba.report import classroom, concepts, gestures, movement, plan, tables, talk
from mmtba.report.explaining import explained
from mmtba.report.moments import Moments
from mmtba.report.timeline import timelines
from mmtba.report.wording import TEMPLATES, Wording, percent

_STYLES = ("base.css", "sections/*.css", "print.css")
_SCRIPTS = ("scripts/*.js", "start.js")
LANGUAGE_TAGS: dict[Language, str] = {"zh": "zh-Hans", "en": "en"}


class _Compiled(BytecodeCache):
    """Each report has its own environment, and compiling the templates costs more than filling them."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def render_html(report: Report, move_names: Mapping[str, Text], reviewed: Reviewed | None = None) -> str:
    """The page, in the report's language. `move_names` names the moves in `Utterance.moves`.

    It shows the program's draft. Given `reviewed`, it also says how the trainer's scores differ.
    """
    script = joined(_SCRIPTS)
    return (
        report_environment(report, move_names)
        .get_template("report.html.j2")
        .render(
            style=Markup(joined(_STYLES)),
            script=Markup(script),
            policy=security_policy(script),
            reviewed=reviewed,
        )
    )


def template_environment() -> Environment:
    """A new one, in which users' text is escaped."""
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        bytecode_cache=_COMPILED,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(clock=clock, percent=percent, json=partial(json.dumps, ensure_ascii=False))
    return environment


def report_environment(
    report: Report,
    move_names: Mapping[str, Text],
    language: Language | None = None,
) -> Environment:
    """For any of the page's templates. `language` is that of the page's own words."""
    language = language or report.report_language
    say = Wording(language)
    moments = Moments(report, say)
    environment = template_environment()
    # Globals, unlike a template's own variables, also reach imported macros.
    environment.globals.update(
        report=report,
        say=say,
        explained=explained,
        moments=moments,
        tables=tables,
        talk_views=talk,
        gesture_views=gestures,
        movement=movement,
        classroom_views=classroom,
        concept_views=concepts,
        plans=plan,
        timelines=timelines(report, moments, say),
        move_names={move: name[language] for move, name in move_names.items()},
        page_language=LANGUAGE_TAGS[language],
        lesson_language=LANGUAGE_TAGS[report.language or language],
        recording_url=_beside(report.recording),
        class_recording_url=_beside(report.class_recording),
    )
    return environment


def _beside(recording: Recording | None) -> str | None:
    """With "./" in front, no file name can read as a scheme or a host."""
    return f"./{quote(recording.file)}" if recording else None


def joined(patterns: tuple[str, ...]) -> str:
    paths = (path for pattern in patterns for path in sorted(TEMPLATES.glob(pattern)))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def security_policy(script: str) -> str:
    """The browser itself refuses any request to another host, and any script but this one."""
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
        "media-src 'self' file: blob:; img-src data:; base-uri 'none'; form-action 'none'"
    )
