"""Graphs as GraphML: our own, which lose nothing, and other tools', such as MM-TBA's."""

import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import networkx as nx

from mmtba.knowledge.exchange.columns import Cells, cells_of, column_of, text_of
from mmtba.knowledge.exchange.index import Index
from mmtba.knowledge.exchange.rows import MAX_BYTES, Row, Table, require_few_concepts
from mmtba.knowledge.graph import Entry
from mmtba.knowledge.strands import EDGE_FIELDS, Findings, Strand
from mmtba.lesson import InputError
from mmtba.lesson.files import read_text
from mmtba.lesson.text import plain

# The field that an edge's relation stands for, and whether it is the source that lists the target.
_RELATIONS = {
    word: meaning
    for words, meaning in {
        "contains includes has haspart 包含 包括 拥有 属性": ("contains", True),
        "partof belongsto isa 属于": ("contains", False),
        "requires dependson hasprerequisite 依赖": ("prerequisites", True),
        "prerequisite prerequisites prerequisiteof prerequisitefor 被依赖 前置 先修": (
            "prerequisites",
            False,
        ),
        "keypoint keypoints 要点": ("key_points", True),
    }.items()
    for word in words.split()
}
_WRITTEN = {"contains": "contains", "prerequisites": "requires", "key_points": "key point"}
_RELATION_ATTRIBUTES = ("relation", "relationship", "type", "kind", "label", "关系")
_GRAPH = re.compile(r"<graph\s")
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f]")


def write_graphml(strands: Sequence[Strand], path: Path) -> None:
    graph = nx.MultiDiGraph()
    for strand in strands:
        for entry in strand.concepts:
            cells = cells_of(entry, strand)
            kept = {k: _NOT_XML.sub(" ", cell) for k, cell in cells.items() if k not in EDGE_FIELDS}
            graph.add_node(entry.id, label=kept["name_en"], **kept)
    edges = (
        (e.id, f, other) for s in strands for e in s.concepts for f in EDGE_FIELDS for other in getattr(e, f)
    )
    for order, (id, field, other) in enumerate(edges):
        if other not in graph:
            graph.add_node(other, label=other, external=True)  # a concept of another subject
        graph.add_edge(id, other, key=f"e{order}", relation=_WRITTEN[field], order=order)
    nx.write_graphml(graph, path, named_key_ids=True)


def read_graphml(path: Path, known: Sequence[Entry], findings: Findings) -> Table:
    """`known` are the concepts that its subject has already."""
    graph = _parsed(path)
    nodes = {id: _cells(id, data) for id, data in graph.nodes(data=True) if data.get("external") is not True}
    columns = {column for cells in nodes.values() for column in cells}
    nodes = {id: {column: cell for column, cell in cells.items() if cell} for id, cells in nodes.items()}
    same, old = ({}, set()) if "id" in columns else _twins(nodes, Index(known), findings)
    keys = {id: cells.get("id", f"n{number}") for number, (id, cells) in enumerate(nodes.items())}
    links, left_out = [], Counter[str]()
    for source, target, data in sorted(graph.edges(data=True), key=lambda edge: _order(edge[2])):
        relation = _relation(data)
        if meaning := _RELATIONS.get(re.sub(r"[\W_]", "", plain(relation))):
            links.append((same.get(source, source), same.get(target, target), *meaning))
        else:
            left_out[relation or "no relation"] += 1
    if left_out:
        counts = ", ".join(f"{count} {relation}" for relation, count in left_out.most_common(10))
        findings.assumed.append(
            f"Edges that are neither containment nor prerequisites were left out: {counts}."
        )
    if links and not graph.is_directed():
        links = _directed(links, old)
        findings.assumed.append(
            "The edges have no direction: of two concepts, the one with more edges is taken as the broader "
            "or the earlier. Check them in a spreadsheet before grading with this graph."
        )
    listed: dict[tuple[str, str], list[str]] = defaultdict(list)
    for source, target, field, forward in links:
        owner, other = (source, target) if forward else (target, source)
        if owner in nodes and (owner != other or not same):
            listed[owner, field].append(keys.get(other, other))
    for (owner, field), others in listed.items():
        nodes[owner][field] = "; ".join(others)
    rows = [Row(f"node {id}", cells | {"id": keys[id]}) for id, cells in nodes.items() if id not in same]
    return Table(path, rows, frozenset({*columns, "id"}))


def _parsed(path: Path) -> nx.MultiGraph:
    text = read_text(path, MAX_BYTES)
    if "<!ENTITY" in text or "<!ATTLIST" in text:  # they can multiply without bound, or name other files
        raise InputError(path, "it declares XML entities or attributes", "Export it again as plain GraphML")
    try:
        with warnings.catch_warnings(action="ignore"):  # of an attribute without a type, which is text
            graph = nx.parse_graphml(text.lstrip(), force_multigraph=True)
    except Exception as error:  # a wrong attribute raises whatever it happens to trip
        raise InputError(path, f"not valid GraphML ({error})", "Export it again") from error
    if len(_GRAPH.findall(text)) > 1 + text.count('yfiles.foldertype="group"'):  # networkx passes them over
        raise InputError(path, "it holds several graphs, or one inside a node", "Export one flat graph")
    require_few_concepts(path, len(graph))
    return graph


def _cells(id: str, data: dict[str, Any]) -> Cells:
    cells = {c: str(value).strip() for key, value in data.items() if (c := column_of((key or "")[:100]))}
    return cells if text_of(cells, "name") else cells | {"name": id.strip()}


def _relation(data: dict[str, Any]) -> str:
    return next((str(value) for key, value in data.items() if str(key).lower() in _RELATION_ATTRIBUTES), "")


def _order(data: dict[str, Any]) -> int:
    return order if isinstance(order := data.get("order"), int) else 0


def _twins(nodes: dict[str, Cells], known: Index, findings: Findings) -> tuple[dict[str, str], set[str]]:
    """For each node that only spells another differently, that other; and the nodes that are known."""
    seen, first, same, old = Index(), dict[str, str](), {}, set()
    for id, cells in nodes.items():
        if name := text_of(cells, "name"):
            twin = next(iter(known.named(name.zh) or known.named(name.en)), None)
            if earlier := (first.get(twin) if twin else next(iter(seen.named(name.zh)), None)):
                same[id] = earlier
            elif twin:
                first[twin] = id
                old.add(id)
            else:
                seen.add(Entry(id=id, name=name))
    if same:
        findings.assumed.append(f"{len(same)} nodes name the same concept as another, and were joined to it.")
    return same, old


def _directed(links: list[tuple[str, str, str, bool]], old: set[str]) -> list[tuple[str, str, str, bool]]:
    """One order over all concepts directs every edge, so there can be no cycle.

    Known concepts come first, and keep their own edges to each other rather than take guessed ones.
    """
    degree = Counter(node for link in links for node in link[:2])
    directed = []
    for *ends, field, _ in links:
        earlier, later = sorted(ends, key=lambda node: (node not in old, -degree[node], len(node), node))
        if later not in old and earlier != later:
            directed.append((earlier, later, field, field != "prerequisites"))
    return directed
