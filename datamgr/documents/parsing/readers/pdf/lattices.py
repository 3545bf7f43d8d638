"""Has pdfplumber find the cells that a page's rules enclose."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pdfplumber.table import edges_to_intersections, intersections_to_cells, merge_edges

from datamgr.documents.parsing.readers.pdf.drawings import sides
from datamgr.documents.parsing.readers.pdf.geometry import Box, around

_NEAR = 3
_SHORTEST = 5
_MOST_RULES = 1000
_MOST_CROSSINGS = 6000


def lattices_of(rules: Sequence[Box]) -> list[list[Box]]:
    """The cells of each set of rules that touch. A table drawn with open sides is closed first."""
    merged = [_box(edge) for edge in _merged(rules) if max(edge["width"], edge["height"]) >= _SHORTEST]
    if len(merged) > _MOST_RULES:
        return []
    found = []
    for group in _touching(merged):
        level = sum(rule[1] == rule[3] for rule in group)
        if len(group) >= 3 and level * (len(group) - level) <= _MOST_CROSSINGS:
            edges = _merged([*group, *sides(around(*group))])
            found.append(intersections_to_cells(edges_to_intersections(edges, _NEAR, _NEAR)))
    return [cells for cells in found if len(cells) > 1]


def _touching(rules: Sequence[Box]) -> Iterator[list[Box]]:
    apart = set(rules)
    while apart:
        group = [min(apart)]
        apart.remove(group[0])
        for left, top, right, bottom in group:
            met = [
                rule
                for rule in apart
                if rule[0] - _NEAR <= right and left <= rule[2] + _NEAR
                if rule[1] - _NEAR <= bottom and top <= rule[3] + _NEAR
            ]
            apart.difference_update(met)
            group += met
        yield group


def _merged(rules: Iterable[Box]) -> list[dict[str, Any]]:
    edges = [
        {"x0": left, "x1": right, "top": top, "doctop": top, "bottom": bottom}
        | {"width": right - left, "height": bottom - top, "orientation": "h" if top == bottom else "v"}
        for left, top, right, bottom in rules
        if max(right - left, bottom - top) >= 1
    ]
    return merge_edges(edges, _NEAR, _NEAR, _NEAR, _NEAR)


def _box(edge: dict[str, Any]) -> Box:
    return edge["x0"], edge["top"], edge["x1"], edge["bottom"]
