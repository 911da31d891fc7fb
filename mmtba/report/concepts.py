"""The sums and the drawing behind the section on concepts."""

import re
from dataclasses import dataclass
from typing import Literal

from mmtba.lesson import Concept, ConceptMap, MapEdge, MapNode, Report, Text
from mmtba.lesson.columns import width_of
from mmtba.report.moments import Moment, Moments

Column = Literal["before", "topic", "within"]
_COLUMNS: tuple[Column, ...] = ("before", "topic", "within")

# In the drawing's units, which are pixels at full size.
_LEFT_AND_WIDTH: dict[Column, tuple[int, int]] = {
    "before": (36, 200),
    "topic": (292, 196),
    "within": (544, 236),
}
_WIDE, _NARROW, _GUTTER = 840, 340, 62
_HEADING, _GAP, _LINE, _PADDING = 24, 10, 17, 7
NAME_INDENT = 34
_HALF_CHARACTER = 7.8  # a Latin letter's width, generously, as the reader's font is unknown
_BOLD = 1.2
_MOST_LINES = 3
_ARROWHEAD = 6
_MOST_TIMED = 12


@dataclass(frozen=True)
class Box:
    node: MapNode
    column: Column
    x: float
    y: float
    width: float
    lines: tuple[str, ...]  # of its name

    @property
    def height(self) -> float:
        return 2 * _PADDING + _LINE * (len(self.lines) + 1)

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    def baseline(self, line: int) -> float:
        return self.y + _PADDING + _LINE * (line + 0.78)


@dataclass(frozen=True)
class Drawing:
    kind: Literal["wide", "narrow"]
    width: float
    height: float
    headings: tuple[tuple[Column, float, float], ...]
    boxes: tuple[Box, ...]
    paths: tuple[tuple[MapEdge, str], ...]


@dataclass(frozen=True)
class Timed:
    concept: Concept
    definition: Text | None
    bar: float  # against the longest


def first_moment(concept: Concept, moments: Moments) -> Moment | None:
    if spans := moments.spans(concept.utterances):
        return spans[0].moment
    return moments.at(concept.written[0]) if concept.written else None


def timed(report: Report) -> list[Timed]:
    """The drawn concepts and the others that took longest, longest first."""
    drawn = {node.concept.id: node for node in report.concept_map.nodes} if report.concept_map else {}
    ranked = sorted((c for c in report.concepts if c.share), key=lambda concept: -concept.share)
    concepts = {c.id: c for c in ranked if c.id in drawn or c in ranked[: _MOST_TIMED - min(len(drawn), 9)]}
    concepts |= {id: node.concept for id, node in drawn.items() if id not in concepts}
    longest = ranked[0].share if ranked else 1
    return [
        Timed(c, drawn[id].definition if id in drawn else None, c.share / longest)
        for id, c in concepts.items()
    ]


def drawings(concept_map: ConceptMap) -> tuple[Drawing, Drawing]:
    """Three columns side by side, and the same one above another for a phone."""
    needed = {edge.source for edge in concept_map.edges if edge.kind == "prerequisite"}
    topic = next(node.concept.id for node in concept_map.nodes if node.role == "topic")
    parts = {edge.target for edge in concept_map.edges if edge.source == topic}
    wholes = {edge.source for edge in concept_map.edges if edge.target == topic}
    columns: dict[Column, list[MapNode]] = {column: [] for column in _COLUMNS}
    for node in sorted(concept_map.nodes, key=lambda node: (node.order is None, node.order)):
        groundwork = node.role == "related" and node.concept.id in (needed | wholes) - parts
        before = node.role == "prerequisite" or groundwork
        columns["topic" if node.role == "topic" else "before" if before else "within"].append(node)
    columns = {column: nodes for column, nodes in columns.items() if nodes}
    return _wide(columns, concept_map.edges), _narrow(columns, concept_map.edges)


def _stacked(nodes: list[MapNode], column: Column, x: float, y: float, width: float) -> list[Box]:
    boxes = []
    room = (width - NAME_INDENT - _PADDING) / (_BOLD if column == "topic" else 1)
    for node in nodes:
        boxes.append(Box(node, column, x, y, width, _wrapped(node.concept.name, room)))
        y += boxes[-1].height + _GAP
    return boxes


def _bottom(boxes: list[Box]) -> float:
    return boxes[-1].y + boxes[-1].height


def _wide(columns: dict[Column, list[MapNode]], edges: tuple[MapEdge, ...]) -> Drawing:
    def stacked(column: Column, y: float) -> list[Box]:
        left, width = _LEFT_AND_WIDTH[column]
        return _stacked(columns[column], column, left, y, width)

    heights = {column: _bottom(stacked(column, 0)) for column in columns}
    tallest = max(heights.values())
    tops = {column: _HEADING + (tallest - height) / 2 for column, height in heights.items()}
    boxes = [box for column, top in tops.items() for box in stacked(column, top)]
    headings = tuple((column, _LEFT_AND_WIDTH[column][0], top - _PADDING) for column, top in tops.items())
    return Drawing("wide", _WIDE, _HEADING + tallest + 4, headings, tuple(boxes), _paths(boxes, edges))


def _narrow(columns: dict[Column, list[MapNode]], edges: tuple[MapEdge, ...]) -> Drawing:
    boxes: list[Box] = []
    headings = []
    for column, nodes in columns.items():
        top = (_bottom(boxes) + _GAP if boxes else 0) + _HEADING
        headings.append((column, _GUTTER, top - _PADDING))
        boxes += _stacked(nodes, column, _GUTTER, top, _NARROW - _GUTTER - 4)
    return Drawing("narrow", _NARROW, _bottom(boxes) + 4, tuple(headings), tuple(boxes), _paths(boxes, edges))


def _paths(boxes: list[Box], edges: tuple[MapEdge, ...]) -> tuple[tuple[MapEdge, str], ...]:
    """The topic's edges, the order among its parts, and one for each box that would otherwise float."""
    by_id = {box.node.concept.id: box for box in boxes}

    def clutter(edge: MapEdge) -> int:
        ends = {by_id[edge.source].column, by_id[edge.target].column}
        return (
            0 if "topic" in ends else 1 if len(ends) == 1 and edge.kind == "prerequisite" else len(ends) + 1
        )

    joined: set[str] = set()
    paths = []
    for edge in sorted(edges, key=clutter):
        if clutter(edge) <= 1 or not joined.issuperset((edge.source, edge.target)):
            joined.update((edge.source, edge.target))
            paths.append((edge, _curve(by_id[edge.source], by_id[edge.target], edge.kind == "prerequisite")))
    return tuple(paths)


def _curve(source: Box, target: Box, arrow: bool) -> str:
    """Between columns from side to side; within one, an arc on its outer side."""
    if source.x == target.x:
        side = 1 if source.x == _LEFT_AND_WIDTH["within"][0] else -1
        leaves = arrives = side
        room = _WIDE - source.x - source.width if side > 0 else source.x
        reach = min(1.2 * room, 18 + abs(source.y - target.y) / 6)
    else:
        leaves = 1 if source.x < target.x else -1
        arrives, reach = -leaves, 34
    start = source.x + (source.width if leaves > 0 else 0)
    end = target.x + (target.width if arrives > 0 else 0) + arrives * _ARROWHEAD * arrow
    # Arrows arrive a little above the middle, so that they are not taken for lines that leave.
    y0, y1 = source.middle, target.middle - _PADDING * (arrow and source.x == target.x)
    bends = f"{start + leaves * reach:.0f} {y0:g} {end + arrives * reach:.0f} {y1:g}"
    return f"M{start:g} {y0:g}C{bends} {end:g} {y1:g}"


def _wrapped(name: str, width: float) -> tuple[str, ...]:
    """SVG does not wrap text."""
    lines = [""]
    for word in re.findall(r"[!-~]{1,18} ?|.", name):
        if lines[-1] and _HALF_CHARACTER * width_of(lines[-1] + word.rstrip()) > width:
            lines.append("")
        lines[-1] += word
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [lines[_MOST_LINES - 1][:-1] + "…"]
    return tuple(lines)
