"""The XML of a DMN file, with the line of each element."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from xml.parsers import expat

from engine.errors import InputError, MistakeError

DEEPEST = 60


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    at: str
    children: list["Element"] = field(default_factory=list)
    content: str = ""

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Element | None":
        return next(iter(self.all(tag)), None)

    def text(self, *path: str) -> str:
        """The text of the element at this path of tags. It is empty where there is no such element."""
        if not path:
            return self.content.strip()
        child = self.first(path[0])
        return child.text(*path[1:]) if child else ""

    @property
    def name(self) -> str:
        return " ".join((self.attributes.get("name") or self.attributes.get("id") or "").split())

    @property
    def type_ref(self) -> str:
        """The type that the element declares, itself or through its variable."""
        return (self.first("variable") or self).attributes.get("typeRef", "")

    @property
    def references(self) -> list[str]:
        """The `href` of each child that has one."""
        return [child.attributes["href"] for child in self.children if "href" in child.attributes]

    def descendants(self) -> Iterator["Element"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Gives this element's place to a mistake inside the block that has none yet."""
        try:
            yield
        except MistakeError as error:
            raise MistakeError(error.code, error.message, error.location or self.at) from None
        except InputError as error:
            raise MistakeError("bad_value", str(error), self.at) from None


def parse_xml(file: str, content: bytes) -> Element:
    """Parses XML into its root element. Namespaces are dropped, since each version of DMN has its own."""
    parser = expat.ParserCreate(namespace_separator=" ")
    open_elements = [Element("", {}, file)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag.rpartition(" ")[2], attributes, f"{file}:{parser.CurrentLineNumber}")
        if len(open_elements) > DEEPEST:
            raise MistakeError("too_large", f"A DMN file nests at most {DEEPEST} deep.", element.at)
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def text(data: str) -> None:
        open_elements[-1].content += data

    def refuse_doctype(*_: object) -> None:
        raise MistakeError("unsupported", "A DOCTYPE, which could declare entities, is not supported.", file)

    parser.buffer_text = True
    parser.StartElementHandler, parser.CharacterDataHandler = start, text
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        raise MistakeError(
            "bad_file", f"The XML is broken: {expat.ErrorString(error.code)}.", f"{file}:{error.lineno}"
        ) from None
    except (LookupError, ValueError) as error:
        raise MistakeError("bad_file", f"The XML cannot be read: {error}.", file) from None
    return open_elements[0].children[0]
