"""Reading, checking and writing graph files of every kind."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mmtba.knowledge.checks import check
from mmtba.knowledge.exchange.graphml import read_graphml, write_graphml
from mmtba.knowledge.exchange.rows import require_few_subjects
from mmtba.knowledge.exchange.sheets import read_sheet, write_csv, write_xlsx
from mmtba.knowledge.exchange.subjects import KnownSubjects
from mmtba.knowledge.exchange.tables import Target, strands_of, subject_of
from mmtba.knowledge.loading import GRAPHS, read_context, read_folder, shipped_strands
from mmtba.knowledge.strands import (
    Fault,
    Filed,
    Findings,
    Graphs,
    Strand,
    as_yaml,
    left_by,
    read_strands,
    stop_at,
)
from mmtba.lesson import InputError
from mmtba.lesson.files import replacing, require_file

_YAML = (".yaml", ".yml")
_SHEETS = (".xlsx", ".csv", ".tsv", ".txt")
_GRAPHML = (".graphml", ".xml")
_KINDS = ".xlsx, .csv, .graphml or .yaml"
_AS_THE_FILE_SAYS = Target()


@dataclass(frozen=True)
class Review:
    graphs: Graphs
    faults: list[Fault]
    assumed: list[str]


def read_graphs(paths: Sequence[Path]) -> Graphs:
    """The user's graphs, fit to be given to `load`. Raises InputError for the first fault that is fatal."""
    if not paths:
        return ()
    found = review(paths)
    stop_at(found.faults)
    return found.graphs


def review(paths: Sequence[Path], target: Target = _AS_THE_FILE_SAYS) -> Review:
    """The files' graphs with all their faults. A later file may extend an earlier one."""
    findings, everyday = Findings(), read_context().everyday
    if [path.resolve() for path in paths] == [GRAPHS.resolve()]:
        filed = read_folder(GRAPHS, findings.faults)
        return Review(tuple(each.strand for each in filed), findings.faults or check(filed, everyday), [])
    shipped = [Filed(strand, Path(f"the shipped {strand.subject} graph")) for strand in shipped_strands()]
    own: list[Filed] = []
    for path in paths:
        new = read_graph(path, target, [filed.strand for filed in (*shipped, *own)], findings)
        shipped, own = _left_by(new, shipped), [*_left_by(new, own), *new]
    if own and not any(filed.strand.concepts for filed in own) and not findings.faults:
        raise InputError(paths[0], "it holds no concepts", "List them under `concepts`")
    files = {filed.path for filed in own}
    faults = [f for f in check([*shipped, *own], everyday) if f.fatal or f.path in files]
    # An edge that could not be read leaves orphans, which are no fault of their own.
    faults = [*findings.faults, *(f for f in faults if f.fatal or not findings.faults)]
    return Review(tuple(filed.strand for filed in own), faults, findings.assumed)


def _left_by(new: list[Filed], old: list[Filed]) -> list[Filed]:
    left = left_by([filed.strand for filed in new], [filed.strand for filed in old])
    return [Filed(strand, filed.path, filed.places) for strand, filed in zip(left, old, strict=True)]


def read_graph(path: Path, target: Target, known: list[Strand], findings: Findings) -> list[Filed]:
    """One file or folder, not yet checked as a whole."""
    suffix = path.suffix.lower()
    if path.is_dir() or suffix in _YAML:
        names = KnownSubjects(tuple(known))
        read = read_folder if path.is_dir() else read_strands
        strands = [_retargeted(filed, target, names) for filed in read(path, findings.faults)]
        require_few_subjects(path, len({filed.strand.subject for filed in strands}))
        findings.assumed += _run_together(strands)
        return strands
    if suffix in _SHEETS:
        return strands_of(read_sheet(path, findings), target, known, findings)
    if suffix in _GRAPHML:
        subject = subject_of(KnownSubjects(tuple(known)), target, path.stem)
        there = [e for s in known if s.subject == subject and not target.replace for e in s.concepts]
        return strands_of(read_graphml(path, there, findings), target, known, findings)
    require_file(path)
    raise InputError(path, "this is not a kind of file that holds a graph", f"Save it as {_KINDS}")


def _run_together(strands: list[Filed]) -> list[str]:
    """A Chinese keyboard's comma does not divide a YAML list, but a term may also hold one."""
    entries = (entry for filed in strands for entry in filed.strand.concepts)
    joined = [term for e in entries for term in (*e.aliases, *e.ambiguous) if "，" in term or "；" in term]
    return [f'"{term[:60]}" is taken as one term. In YAML only "," divides a list.' for term in joined[:5]]


def _retargeted(filed: Filed, target: Target, names: KnownSubjects) -> Filed:
    strand = filed.strand
    subject = names.id_of(target.subject or strand.subject)
    name = (None if target.subject else strand.subject_name) or names.name_of(subject)
    update = {"subject": subject, "subject_name": name, "replaces": strand.replaces or target.replace}
    return Filed(strand.model_copy(update=update), filed.path)


def write_graphs(strands: Sequence[Strand], path: Path, overwrite: bool = False) -> None:
    """In the format that the file's name asks for."""
    writers = {".xlsx": write_xlsx, ".csv": write_csv, ".graphml": write_graphml}
    write = _write_yaml if path.suffix.lower() in _YAML else writers.get(path.suffix.lower())
    if write is None or path.is_dir():
        raise InputError(path, "a graph cannot be written under this name", f"End it with {_KINDS}")
    if path.exists() and not overwrite:
        raise InputError(path, "this file exists already", "Choose another name, or add --force")
    with replacing(path) as scratch:
        write([strand for strand in strands if strand.concepts], scratch)


def _write_yaml(strands: Sequence[Strand], path: Path) -> None:
    path.write_text(as_yaml(strands), encoding="utf-8")
