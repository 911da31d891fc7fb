"""A plan's files, opened and checked. Reading the photos among them is slow, so it is a step of its own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mmtba.design import saved
from mmtba.design.document import (
    CAPTIONS,
    ONE_LESSON,
    Block,
    Document,
    Photo,
    Table,
    paragraphs_of,
    require_short,
)
from mmtba.design.formats import read_document
from mmtba.design.formats.pictures import MAX_PHOTOS
from mmtba.design.reading import notices
from mmtba.design.reading.front_matter import listed, title_of
from mmtba.design.reading.lines import Line
from mmtba.design.reading.sections import divide
from mmtba.design.reading.steps import find_steps
from mmtba.design.reading.tables import unfold
from mmtba.design.reading.vocabulary import names_period
from mmtba.lesson import InputError, Plan, Text
from mmtba.lesson.corrections import MAX_STEPS
from mmtba.lesson.store import Store, digest, file_digest

Terms = Callable[[], Iterable[str]]  # the subject's words, asked for only if there is handwriting to repair


@dataclass(frozen=True)
class PlanSource:
    paths: tuple[Path, ...]
    typed: Plan  # what can be read without the photos
    blocks: tuple[Block, ...] = ()
    photos: tuple[Photo, ...] = ()  # those that must be read
    warnings: tuple[Text, ...] = ()  # to add to whatever is read

    @cached_property
    def digest(self) -> str:
        return digest([file_digest(path) for path in self.paths])

    def read(
        self,
        store: Store | None = None,
        terms: Terms = tuple,
        on_progress: Callable[[float], None] = lambda done: None,
    ) -> Plan:
        """With a `store`, each photo is read only once."""
        if not self.photos:
            return notices.with_warnings(self.typed, *self.warnings)
        from mmtba.design.reading.handwriting.repair import Lexicon
        from mmtba.design.reading.photographed import scanned, with_photos

        scans = []
        for done, photo in enumerate(self.photos):
            on_progress(done / len(self.photos))
            scans.append((photo.at, scanned(photo, store)))
        on_progress(1)
        plan = _plan(with_photos(self.blocks, scans, Lexicon(terms())), self.paths)
        blank = [
            n
            for n, (photo, (_, scan)) in enumerate(zip(self.photos, scans, strict=True), 1)
            if photo.is_page and not scan.pieces
        ]
        return notices.with_warnings(notices.on_photos(plan, blank), *self.warnings)


def open_plan(paths: Sequence[Path]) -> PlanSource:
    """The files are one plan's parts, in order. Raises InputError for any that cannot be."""
    if not paths:
        raise InputError("plan", "no file was given", "Name a document, or photos of its pages")
    if corrected := next((path for path in paths if path.suffix.lower() in saved.SUFFIXES), None):
        if len(paths) > 1:
            raise InputError(corrected, "this is a whole plan", "Give it alone")
        return PlanSource((corrected,), notices.on_saved(_within_limit(saved.read_saved(corrected), paths)))
    documents = [read_document(path) for path in paths]
    blocks = tuple(block for document in documents for block in document.blocks)
    paragraphs = paragraphs_of(blocks)
    columns = max((len(row) for one in blocks if isinstance(one, Table) for row in one.rows), default=0)
    require_short(_named(paths), len(paragraphs), sum(len(part.text) for part in paragraphs), columns)
    typed = _plan([list(unfold(blocks))], paths)
    photos = _photos_to_read(documents, has_steps=len(typed.steps) > 1)
    if len(photos) > MAX_PHOTOS:
        raise InputError(_named(paths), f"over the limit of {MAX_PHOTOS} photographed pages", ONE_LESSON)
    for path, document in zip(paths, documents, strict=True):
        if _is_photographed(document) and not document.photos and not (typed.steps and document.blocks):
            typed = notices.on_unread_pictures(typed, path)
    return PlanSource(tuple(paths), typed, blocks, photos)


def _photos_to_read(documents: list[Document], has_steps: bool) -> tuple[Photo, ...]:
    """Where the steps are typed, the pictures among them are illustrations."""
    photos: dict[str, Photo] = {}  # a picture that is given twice is one page
    before = 0
    for document in documents:
        for photo in document.photos:
            if photo.is_page or not has_steps or not document.blocks:
                photos.setdefault(photo.digest, replace(photo, at=before + photo.at))
        before += len(document.blocks)
    return tuple(photos.values())


def _is_photographed(document: Document) -> bool:
    return document.pictures > 0 and sum(len(part.text) for part in paragraphs_of(document.blocks)) < CAPTIONS


def _plan(stretches: list[list[Line]], paths: Sequence[Path]) -> Plan:
    divided = [divide(lines) for lines in stretches]
    parts = (
        [part for own in divided for part in own if part.label or part.lines]
        if len(divided) > 1
        else divided[0]
    )
    steps = tuple(step for own in divided for step in find_steps(own))
    periods = {line.words for lines in stretches for line in lines if names_period(line.words)}
    plan = Plan(
        title=title_of(parts, {step.title for step in steps}) if parts else None,
        objectives=listed(parts, "objectives"),
        key_points=listed(parts, "key"),
        difficult_points=listed(parts, "difficult"),
        steps=steps,
        warnings=(notices.NO_STEPS,) if not steps else (notices.SEVERAL_PERIODS,) if len(periods) > 1 else (),
    )
    return _within_limit(plan, paths)


def _within_limit(plan: Plan, paths: Sequence[Path]) -> Plan:
    if len(plan.steps) > MAX_STEPS:
        problem = f"{len(plan.steps)} steps were found, and the limit is {MAX_STEPS}"
        raise InputError(_named(paths), problem, ONE_LESSON)
    return plan


def _named(paths: Sequence[Path]) -> str:
    return ", ".join(map(str, paths))
