"""`import`, and what it tells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mmtba.cli.common import warn
from mmtba.gestures.annotation import importing
from mmtba.gestures.annotation.agreement import Pair, agreement, decide, paired
from mmtba.gestures.annotation.annotator import Annotator, Pictures, read_annotator
from mmtba.gestures.annotation.preparing import read_choices
from mmtba.gestures.annotation.work import Work
from mmtba.gestures.ava.check import some
from mmtba.gestures.ava.types import Dataset, Split
from mmtba.lesson import InputError


def import_projects(work: Work, saved: Sequence[Path], output: Path, val: Sequence[str], seed: int) -> None:
    importing.require_replaceable(output)
    pictures, choices = Pictures(work, work.prepared()), read_choices(work)
    annotators = [
        replace(each, marks={key: marks for key, marks in each.marks.items() if choices.get(key.video, True)})
        for each in (read_annotator(source, pictures) for source in saved)
    ]
    actions = importing.actions_for([name for each in annotators for name in each.classes])
    pairs = paired(annotators[0].marks, annotators[1].marks if annotators[1:] else {})
    decided = decide(work.disagreements_sheet, pairs, list(actions)) if annotators[1:] else {}
    for number, each in enumerate(annotators, 1):
        print(f"Annotator {number} ({each.source}):", *_annotator_lines(each, pictures), sep="\n  ")
    if annotators[1:]:
        print(*_agreement_lines(pairs, len(decided), pictures), sep="\n")
    labels, excluded = importing.settled(pairs, decided, actions)
    if not labels:
        raise InputError(
            saved[0], "no box has a settled label", "Label the boxes, or decide the disagreements"
        )
    teachers = importing.teachers_of({label.key.video for label in labels}, pictures)
    held = importing.named_teachers(val, teachers) if val else importing.val_teachers(labels, teachers, seed)
    seen = {key for each in annotators for key in each.marks}
    whole = Split("", tuple(labels), frozenset(excluded), frozenset(seen - excluded))
    splits = importing.split_by_teacher(importing.with_proposals(whole, pictures), teachers, held)
    unfilmed = importing.write_imported(output, Dataset(tuple(actions.values()), splits, teachers), pictures)
    print("Classes:", ", ".join(f"{action.id} {action.name}" for action in actions.values()))
    for split in splits:
        people = sorted({teachers[clip] for clip in split.videos})
        size = f"{len(split.labels):,} labels ({len(split.labels) / len(labels):.0%})"
        print(f"{split.name}: {size}, {len(split.videos):,} clips, {len(people):,} teachers ({some(people)})")
    print(
        f"Key frames excluded, for a box without a label or an open disagreement: {len(excluded):,}",
        output,
        sep="\n",
    )
    returned = {key.video for key in seen}
    projects = (project for video in pictures.videos for project in video.projects)
    if waiting := [
        p.name for p in projects if any(c not in returned and choices.get(c, True) for c in p.clips)
    ]:
        warn(f"nobody has returned the projects {some(waiting)}")
    if not held:
        remedy = f"If there are more, name them in {work.teachers_sheet}"
        warn(f"there is only one teacher, so there is no val split. {remedy}")
    if unfilmed:
        warn(f"{work.folder} has no video of {some(unfilmed)}")


def _annotator_lines(annotator: Annotator, pictures: Pictures) -> Iterator[str]:
    marks = [(key, mark) for key, own in annotator.marks.items() for mark in own]
    labelled = sum(bool(mark.labels) for _, mark in marks)
    yield f"{len(annotator.marks):,} key frames, {labelled:,} boxes labelled, {len(marks) - labelled:,} not"
    if offered := len(pictures.pre_labels.keys() & annotator.marks.keys()):
        same = len({key for key, mark in marks if pictures.untouched(key, mark)})
        doubt = ": these labels are the detector's" if same == offered else ""
        yield f"pre-labels left untouched: {same:,} of {offered:,} ({same / offered:.0%}){doubt}"
    if annotator.clipped:
        yield f"boxes cut at the picture's edge: {annotator.clipped:,}"
    if annotator.stray:
        yield f"left out, being no box or too small: {annotator.stray:,}"
    if annotator.superseded:
        yield f"replaced by a later save: {some(path.name for path in annotator.superseded)}"


def _agreement_lines(pairs: Sequence[Pair], decided: int, pictures: Pictures) -> Iterator[str]:
    if (found := agreement(pairs)) is None:
        yield "No box was labelled by both, so there is no kappa."
    else:
        kappa = "undefined, as only one class was used" if found.kappa is None else f"{found.kappa:.3f}"
        shares = f"they agree on {found.observed:.1%}; chance: {found.chance:.1%}"
        yield f"Cohen's kappa: {kappa}, on {found.boxes:,} boxes ({shares})"
    if same := sum(all(m and pictures.untouched(p.key, m) for m in (p.first, p.second)) for p in pairs):
        yield f"  On {same:,} of them both have the detector's guess. If it was ticked, that flatters kappa."
    if disputed := [pair for pair in pairs if pair.disputed]:
        boxes = sum(not (pair.first and pair.second) for pair in disputed)
        yield f"Disagreements: {len(disputed):,}, of which {boxes:,} are about a box. Decided: {decided:,}."
    if len(disputed) > decided:
        yield f"  Fill in the decision column of {pictures.work.disagreements_sheet}, and run this again."
