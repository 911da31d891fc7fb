"""The cohort as one HTML file that needs no network."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote

from jinja2 import Environment
from markupsafe import Markup

from mmtba.lesson import Language
from mmtba.report import html
from mmtba.report.cohort import progress
from mmtba.report.cohort.alike import NEEDS
from mmtba.report.cohort.groups import grouped
from mmtba.report.cohort.indicators import INDICATORS
from mmtba.report.cohort.reading import Cohort
from mmtba.report.explaining import cause
from mmtba.report.wording import Wording

_STYLES = ("base.css", "cohort/*.css")
_SCRIPTS = ("cohort/*.js",)


@dataclass(frozen=True)
class Links:
    """By default, to the files beside the page."""

    lesson: str = "./{}/report.html"  # takes the folder's name
    xlsx: str = "./cohort.xlsx"
    csv: str = "./cohort.csv"
    home: str | None = None


def render_cohort(cohort: Cohort, language: Language, links: Links | None = None) -> str:
    links, say = links or Links(), Wording(language)
    groups = grouped(cohort.lessons, say)
    return (
        _environment()
        .get_template("cohort/page.html.j2")
        .render(
            cohort=cohort,
            groups=groups,
            statuses=Counter(lesson.status for lesson in cohort.lessons),
            split_trainees=progress.split_trainees(groups),
            say=say,
            links=links,
            address=lambda lesson: links.lesson.format(quote(lesson.folder, safe="")),
            page_language=html.LANGUAGE_TAGS[language],
            style=Markup(html.joined(_STYLES)),
            script=Markup(html.joined(_SCRIPTS)),
            policy=html.security_policy(html.joined(_SCRIPTS)),
        )
    )


@cache
def _environment() -> Environment:
    environment = html.template_environment()
    environment.filters["number"] = lambda value: f"{round(value, 2):g}"
    environment.globals.update(indicators=INDICATORS, steps=progress.steps, needs=NEEDS, cause=cause)
    return environment
