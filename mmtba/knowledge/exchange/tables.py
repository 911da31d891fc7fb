"""From a table of concepts to strands."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from mmtba.knowledge.exchange.columns import Cells, text_of
from mmtba.knowledge.exchange.linking import Linked, Linker
from mmtba.knowledge.exchange.rows import Row, Table, require_few_subjects
from mmtba.knowledge.exchange.subjects import KnownSubjects
from mmtba.knowledge.strands import Filed, Findings, Strand
from mmtba.lesson import InputError, Text
from mmtba.lesson.files import shown_file_name

_YES = ("yes", "y", "true", "1", "是")


@dataclass(frozen=True)
class Target:
    """What the user said of a file's concepts, over what the file says."""

    subject: str | None = None
    replace: bool = False


def subject_of(names: KnownSubjects, target: Target, stem: str, titles: Sequence[str] = ()) -> str:
    """For rows that name none."""
    if target.subject and target.subject.strip():
        return names.id_of(target.subject)
    return names.within([stem, *titles]) or shown_file_name(stem)


def strands_of(table: Table, target: Target, known: Sequence[Strand], findings: Findings) -> list[Filed]:
    if not table.rows:
        raise InputError(table.path, "it holds no concepts", "Give each concept a row")
    names = KnownSubjects(tuple(known))
    subject = subject_of(names, target, table.path.stem, table.titles)
    if not target.subject and "subject" not in table.rows[0].cells:
        findings.assumed.append(f'The file states no subject; from its name or title it is "{subject}".')
    subjects: dict[str, list[Row]] = defaultdict(list)
    for row in table.rows:  # an empty cell is as the one above it, which may have been merged with it
        if "subject" in row.cells and not target.subject:
            subject = names.id_of(row.cells["subject"])
        subjects[subject].append(row)
    require_few_subjects(table.path, len(subjects))

    replaced = {
        subject
        for subject, rows in subjects.items()
        if target.replace or any(row.cells.get("replaces", "").lower() in _YES for row in rows)
    }
    kept = [strand for strand in known if strand.subject not in replaced]
    linkers = {subject: Linker(table, subject, kept, findings) for subject in subjects}
    for subject, rows in subjects.items():
        for row in rows:
            linkers[subject].add(row)
    filed = []
    for subject, linker in linkers.items():
        others = [entry for other in linkers.values() if other is not linker for entry in other.entries]
        filed += _strands(table, subject, names.name_of(subject), subject in replaced, linker.link(others))
    return filed


def _strands(table: Table, subject: str, name: Text | None, replaces: bool, all: list[Linked]) -> list[Filed]:
    groups: dict[tuple[Text, str], list[Linked]] = defaultdict(list)
    title, source = name or Text(en=subject, zh=subject), shown_file_name(table.path.name)
    for linked in all:
        cells: Cells = linked.row.cells if linked.row else {}
        name = text_of(cells, "subject_name") or name
        title, source = text_of(cells, "strand") or title, cells.get("source", source)
        groups[title, source].append(linked)
    return [
        Filed(
            Strand(
                format_version=1,
                subject=subject,
                subject_name=name,
                replaces=replaces,
                strand=title,
                source=source,
                concepts=tuple(linked.entry for linked in group),
            ),
            table.path,
            {linked.entry.id: linked.row.place for linked in group if linked.row},
        )
        for (title, source), group in groups.items()
    ]
