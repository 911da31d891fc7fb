"""What `check` and `score` print."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from mmtba.gestures.ava.metric import MIN_IOU, Score
from mmtba.gestures.ava.types import Dataset, Finding
from mmtba.lesson.columns import aligned

_SHOWN_OF_A_KIND = 10
_MAX_MATRIX_CLASSES = 20


def dataset_lines(dataset: Dataset) -> Iterator[str]:
    for split in dataset.splits:
        seconds = [label.key.second for label in split.labels] or [0]
        keys = {label.key for label in split.labels}
        yield (
            f"{split.name}: {len(split.labels):,} labels on {len(keys):,} key "
            f"frames of {len(split.videos):,} videos, seconds {min(seconds)} to {max(seconds)}; "
            f"{len(split.excluded):,} excluded, {len(split.proposals):,} with proposals, "
            f"footage for {len(split.footage):,}"
        )
    counts = [Counter(label.action for label in split.labels) for split in dataset.splits]
    rows = [[f"{a.id} {a.name}", *(f"{count[a.id]:,}" for count in counts)] for a in dataset.actions]
    yield from ("", *aligned([["class", *(split.name for split in dataset.splits)], *rows]), "")
    columns = max((action.id for action in dataset.actions), default=0) + 1
    yield (
        f"An mmaction2 config needs timestamp_start={dataset.timestamp_start} and num_classes={columns}. "
        "Its default start is 900, with which it trains on a short clip's first frame, without an error."
    )
    if not dataset.teachers and len(dataset.splits) > 1:
        yield "To check that no teacher is in two splits, list video,teacher in teachers.csv."


def finding_lines(findings: Iterable[Finding], everything: bool) -> Iterator[str]:
    groups = defaultdict(list)
    for finding in sorted(findings, key=lambda f: ("error", "warning", "note").index(f.level)):
        groups[finding.level, finding.kind, finding.file, finding.remedy].append(finding)
    for group in groups.values():
        for f in group if everything else group[:_SHOWN_OF_A_KIND]:
            where = f"{f.file}, {f.place}" if f.place else f.file
            yield f"{f.level} ({f.kind}): {where}: {f.problem}. {f.remedy}."
        if not everything and len(group) > _SHOWN_OF_A_KIND:
            yield f"  and {len(group) - _SHOWN_OF_A_KIND:,} more like these; `check --all` lists them"


def score_lines(score: Score) -> Iterator[str]:
    boxes = "true" if score.on_true_boxes else "detected"
    yield (
        f"frame-mAP at IoU {MIN_IOU}: {score.mean_ap:.4f} on {boxes} boxes, {score.key_frames:,} key frames "
        f"(chance on true boxes: {score.chance:.4f})"
    )
    yield f"accuracy: {score.accuracy:.4f} (always the commonest class: {score.majority:.4f})"
    rows = [
        [
            f"{row.id} {row.name}",
            *("-" if share is None else f"{share:.4f}" for share in (row.ap, row.chance)),
            *(f"{count:,}" for count in (row.labels, row.detections, row.hits)),
        ]
        for row in score.classes
    ]
    yield from ("", *aligned([["class", "AP", "chance", "labels", "detections", "hits"], *rows]), "")
    if len(rows) > _MAX_MATRIX_CLASSES:
        yield "--json gives the confusion matrix."
    else:
        header = ["true \\ predicted", *(str(row.id) for row in score.classes), "missed"]
        yield from aligned(
            [header, *([r[0], *map(str, n)] for r, n in zip(rows, score.confusion, strict=True))]
        )
    if absent := [row.name for row in score.classes if row.ap is None]:
        yield f"Left out of the mean, having no labels: {', '.join(absent)}."
    if score.unreviewed:
        yield f"Left out: {score.unreviewed:,} detections on seconds that are neither labelled nor reviewed."
    if score.unknown:
        yield f"Left out: {score.unknown:,} detections of classes that are not in the label map."
