"""Reads values out of Word's XML."""

import re

from docx.oxml.ns import nsmap, qn
from lxml.etree import _Element

Element = _Element


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def child(element: Element | None, path: str) -> Element | None:
    return None if element is None else element.find(path, nsmap)


def children(element: Element | None, path: str) -> list[Element]:
    return [] if element is None else element.findall(path, nsmap)


def value(element: Element | None, path: str = ".", attribute: str = "w:val") -> str | None:
    found = child(element, path)
    return None if found is None else found.get(qn(attribute))


def whole(element: Element | None, path: str = ".", attribute: str = "w:val") -> int | None:
    """Reads an attribute as a whole number, or gives None."""
    digits = re.match(r"-?\d{1,9}", value(element, path, attribute) or "")
    return int(digits[0]) if digits else None


def is_on(switch: Element | None) -> bool:
    return switch is not None and value(switch) not in ("0", "false", "off")
