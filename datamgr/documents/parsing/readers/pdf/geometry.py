"""Boxes and points on a page, in points from the top left."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Point = tuple[float, float]


def holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] < box[2] and box[1] <= point[1] < box[3]


def middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def around(*boxes: Box) -> Box:
    """Returns the smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def is_inside(inner: Box, outer: Box, slack: float = 1) -> bool:
    return all(outer[at] - slack <= inner[at] and inner[at + 2] <= outer[at + 2] + slack for at in (0, 1))
