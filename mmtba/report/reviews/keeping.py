"""review.json on disk. Each change is read, checked and written under one lock."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from mmtba.lesson import InputError
from mmtba.lesson.files import validated, write_text
from mmtba.lesson.json_files import read_json
from mmtba.lesson.review import REVIEW_FILE, Edit, Review, ReviewedDimension, Signature
from mmtba.lesson.reviewed import Reviewed
from mmtba.report.reviews.editing import Conflict, edited
from mmtba.report.saved import report_file, report_with_bytes

LOCK = ".review.lock"
_REMEDY = "Compare it with the example in docs/judge.md, or move it away"


def read_review(folder: Path) -> Review | None:
    path = folder / REVIEW_FILE
    if not path.exists():
        return None
    data = read_json(path)
    if isinstance(data, dict) and isinstance(version := data.get("format_version"), int) and version > 2:
        raise InputError(path, f"format_version {version} is from a newer mmtba", "Upgrade mmtba")
    return validated(Review, data, path, _REMEDY)


def reviewed_folders(folder: Path) -> list[Path]:
    """The folder itself, and those in it, that hold a report and its review."""
    reviews = sorted([*folder.glob(REVIEW_FILE), *folder.glob(f"*/{REVIEW_FILE}")])
    return [path.parent for path in reviews if report_file(path.parent).is_file()]


def open_reviewed(given: Path) -> Reviewed:
    """From a report's folder, its report.json or its page."""
    report, stored = report_with_bytes(given)
    sha256 = hashlib.sha256(stored).hexdigest()
    review = read_review(report_file(given).parent) or Review(report_sha256=sha256)
    reviewed = Reviewed(report, sha256, review)
    if not review.revision and review.report_sha256.strip().lower() == sha256:  # typed, and for this report
        known = [each.id for each in report.dimensions]
        if unknown := [each.id for each in review.dimensions if each.id not in known]:
            path = report_file(given).with_name(REVIEW_FILE)
            raise InputError(path, f"the report has no dimension {unknown[0]!r}", f"Use {', '.join(known)}")
    if reviewed.recording_replaced:  # what she confirmed in one recording, she has not seen in another
        return replace(reviewed, review=review.model_copy(update={"moments": {}}))
    return reviewed


def apply(folder: Path, edits: Sequence[Edit], author: str = "") -> Reviewed:
    """All of the edits or none. Raises Conflict where another tab changed the same thing meanwhile."""
    with _held(folder) as reviewed:
        review = edited(reviewed, edits, author, _now())
        return reviewed if review == reviewed.review else _saved(folder, reviewed, review)


def sign(folder: Path, name: str, revision: int, report_sha256: str) -> Reviewed:
    """Signs only what the trainer saw: this revision of the review, on this report."""
    if not name.strip():
        raise InputError("name", "a signature needs a name", "Type yours")
    with _held(folder) as reviewed:
        review = reviewed.review
        if reviewed.outdated or (revision, report_sha256) != (review.revision, reviewed.report_sha256):
            raise Conflict(None, None)
        standing = [{"id": x.id, "score": x.score, "comment": x.comment} for x in reviewed.dimensions]
        given = {"by": name, "at": _now(), "revision": revision + 1, "dimensions": standing}
        covers = review.model_copy(update={"reviewer": name.strip()}).verdict_digest
        signature = validated(Signature, given | {"covers": covers}, "name", "Shorten it")
        changes = {
            "report_sha256": report_sha256,
            "reviewer": signature.by,
            "signed": signature.at,
            "revision": signature.revision,
            "signatures": (*review.signatures, signature),
        }
        return _saved(folder, reviewed, review.model_copy(update=changes))


@contextmanager
def _held(folder: Path) -> Iterator[Reviewed]:
    if not report_file(folder).is_file():  # or the lock would make a deleted lesson's folder again
        open_reviewed(folder)
    with FileLock(folder / LOCK):
        yield open_reviewed(folder)


def _saved(folder: Path, reviewed: Reviewed, review: Review) -> Reviewed:
    report = reviewed.report
    draft = tuple(ReviewedDimension(id=x.id, score=x.score, comment=x.comment) for x in report.dimensions)
    about = {
        "format_version": 2,
        "draft": review.draft or draft,
        "source": next(iter(report.provenance.inputs), None),
        "source_digest": report.provenance.digests.source,
        "trainee": report.trainee,
    }
    review = review.model_copy(update=about)
    write_text(folder / REVIEW_FILE, review.model_dump_json(indent=1))
    return replace(reviewed, review=review)


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
