"""Takes what a page draws besides text: the rules and shading that a reader sees, and pictures."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import pairwise
from typing import Any

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix, PdfPage

from datamgr.documents.parsing.readers.pdf.geometry import Box, Point, area, around, is_inside, middle

_THICKEST_RULE = 3
_STRAIGHT = 1
_MOST_SHAPES = 20_000
_MOST_SEGMENTS = 4000
_MOST_GROUNDS = 500
_LARGEST_GLYPH = 30
_WHITE = (255, 255, 255)
Colour = tuple[int, int, int]


@dataclass
class Drawing:
    rules: list[Box] = field(default_factory=list)
    """The horizontal and vertical lines, as boxes with no height or no width."""
    images: list[Box] = field(default_factory=list)
    curves: list[Box] = field(default_factory=list)
    """Small curved shapes. Many together are letters that were turned into outlines."""


def drawing_of(page: PdfPage, view: PdfMatrix) -> Drawing:
    drawing = Drawing()
    fills: list[tuple[Box, Colour]] = []
    shapes = (pdfium.FPDFPage_GetObject(page, at) for at in range(pdfium.FPDFPage_CountObjects(page)))
    for count, (shape, kind, matrix) in enumerate(_flattened(shapes, view)):
        if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            drawing.images.append(matrix.on_rect(0, 0, 1, 1))
        elif count < _MOST_SHAPES:
            _add_path(shape, matrix, drawing, fills)
    largest = nlargest(_MOST_GROUNDS, fills, key=lambda fill: area(fill[0]))
    for box, colour in fills:
        # Word processors shade each line of a shaded cell again. Those edges show no reader a border.
        if not any(colour == tint and area(outer) > area(box) and is_inside(box, outer) for outer, tint in largest):
            drawing.rules += sides(box)
    return drawing


def sides(box: Box) -> list[Box]:
    left, top, right, bottom = box
    return [
        (left, top, right, top),
        (left, bottom, right, bottom),
        (left, top, left, bottom),
        (right, top, right, bottom),
    ]


def _flattened(shapes: Iterator[Any], outer: PdfMatrix) -> Iterator[tuple[Any, int, PdfMatrix]]:
    for shape in shapes:
        kind, own = pdfium.FPDFPageObj_GetType(shape), pdfium.FS_MATRIX()
        if kind == pdfium.FPDF_PAGEOBJ_TEXT or not pdfium.FPDFPageObj_GetMatrix(shape, own):
            continue
        matrix = PdfMatrix.from_raw(own).multiply(outer)
        if kind == pdfium.FPDF_PAGEOBJ_FORM:
            count = pdfium.FPDFFormObj_CountObjects(shape)
            yield from _flattened((pdfium.FPDFFormObj_GetObject(shape, at) for at in range(count)), matrix)
        else:
            yield shape, kind, matrix


def _add_path(path: Any, matrix: PdfMatrix, drawing: Drawing, fills: list[tuple[Box, Colour]]) -> None:
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(path, filled, stroked)
    colour = _fill_colour(path) if filled.value else None
    for points in _figures(path, matrix):
        box = around(*((*point, *point) for point, _ in points))
        width, height = box[2] - box[0], box[3] - box[1]
        lines = [
            around((*start, *start), (*end, *end))
            for (start, _), (end, curved) in pairwise(points)
            if not curved and min(abs(start[0] - end[0]), abs(start[1] - end[1])) < _STRAIGHT
        ]
        if max(width, height) < _LARGEST_GLYPH and any(curved for _, curved in points):
            drawing.curves.append(box)
        elif min(width, height) <= _THICKEST_RULE:
            if stroked.value or colour:
                drawing.rules.append(_centre_line(box))
        elif stroked.value:
            drawing.rules += map(_centre_line, lines)
        elif colour and colour != _WHITE and len(points) <= 6 and len(lines) >= 3:
            fills.append((box, colour))
        elif colour and colour != _WHITE:
            drawing.rules += map(_centre_line, lines)


def _figures(path: Any, matrix: PdfMatrix) -> Iterator[list[tuple[Point, bool]]]:
    """Each unbroken stroke of the pen: its points, and whether a curve leads to each."""
    x, y = ctypes.c_float(), ctypes.c_float()
    points: list[tuple[Point, bool]] = []
    for at in range(min(pdfium.FPDFPath_CountSegments(path), _MOST_SEGMENTS)):
        segment = pdfium.FPDFPath_GetPathSegment(path, at)
        kind = pdfium.FPDFPathSegment_GetType(segment)
        if kind == pdfium.FPDF_SEGMENT_MOVETO and points:
            yield points
            points = []
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        points.append((matrix.on_point(x.value, y.value), kind == pdfium.FPDF_SEGMENT_BEZIERTO))
        if pdfium.FPDFPathSegment_GetClose(segment) and points[0][0] != points[-1][0]:
            points.append((points[0][0], False))
    if points:
        yield points


def _fill_colour(path: Any) -> Colour | None:
    red, green, blue, opacity = (ctypes.c_uint() for _ in range(4))
    pdfium.FPDFPageObj_GetFillColor(path, red, green, blue, opacity)
    return (red.value, green.value, blue.value) if opacity.value else None


def _centre_line(box: Box) -> Box:
    x, y = middle(box)
    return (box[0], y, box[2], y) if box[2] - box[0] >= box[3] - box[1] else (x, box[1], x, box[3])
