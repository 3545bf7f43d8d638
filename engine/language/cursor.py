"""Steps through the tokens of an expression, and reads the parts that hold no expression: names and types."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from engine.errors import MistakeError
from engine.language.syntax import TypeName
from engine.language.tokens import Token, tokenize

DEEPEST = 40
_ENDS_A_NAME = frozenset({"and", "or", "between", "in", "then", "else", "return", "satisfies", "?"})


class Cursor:
    def __init__(self, text: str, names: Collection[str], *, dmn: bool) -> None:
        self._text, self._tokens = text, tokenize(text, names, dmn=dmn)
        self._position = self._depth = 0

    def token(self, ahead: int = 0) -> Token:
        return self._tokens[min(self._position + ahead, len(self._tokens) - 1)]

    def peek(self, ahead: int = 0) -> str:
        """The text of a token. A string shows as a quote mark, so that it is never taken for a keyword."""
        token = self.token(ahead)
        return '"' if token.kind == "string" else token.text

    def take(self) -> Token:
        self._position += 1
        return self.token(-1)

    def accept(self, text: str) -> bool:
        """Consumes the next token if it is this one. The end, whose text is empty, is never passed."""
        found = self.peek() == text
        if found and text:
            self._position += 1
        return found

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise self.unexpected(f'"{text}"' if text else "an operator")

    def unexpected(self, wanted: str) -> MistakeError:
        found = "the end" if self.token().kind == "end" else f'"{self.token().text}"'
        return MistakeError("syntax", f'Expected {wanted} but found {found} in "{self._text}".')

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > DEEPEST:
            raise MistakeError("syntax", f"An expression nests at most {DEEPEST} deep. Split it into steps.")
        yield
        self._depth -= 1

    def until(self, closer: str) -> Iterator[None]:
        """Yields once for each part of a list with commas, which the caller then reads, and consumes the closer."""
        is_first = True
        while not self.accept(closer):
            if not is_first and not self.accept(","):
                raise self.unexpected(f'"," or "{closer}"')
            is_first = False
            yield

    def at_instance_of(self) -> bool:
        return self.peek() == "instance" and self.peek(1) == "of"

    def name(self) -> str:
        """Reads a name. The words that follow its first belong to it, so that an unknown name is reported whole."""
        if self.token().kind != "word":
            raise self.unexpected("a name")
        words = [self.take().text]
        while self.token().kind == "word" and self.peek() not in _ENDS_A_NAME and not self.at_instance_of():
            words.append(self.take().text)
        return " ".join(words)

    def path(self) -> tuple[str, ...]:
        path = [self.name()]
        while self.accept("."):
            path.append(self.name())
        return tuple(path)

    def key(self) -> str:
        """Reads the key of a context's entry, or the name of an argument, with its colon."""
        key = self.take().text if self.token().kind == "string" else self.name()
        self.expect(":")
        return key

    def at_key(self) -> bool:
        ahead = 0
        while self.token(ahead).kind == "word":
            ahead += 1
        return ahead > 0 and self.peek(ahead) == ":"

    def type_name(self) -> TypeName:
        with self.nested():
            name = ".".join(self.path())
            if name not in ("list", "range", "context", "function") or not self.accept("<"):
                return TypeName(name)
            if name == "context":
                return TypeName(name, entries=tuple((self.key(), self.type_name()) for _ in self.until(">")))
            parts = [self.type_name() for _ in self.until(">")]
            if name == "function":
                self.expect("->")
                parts = [self.type_name()]
            return TypeName(name, parts[0] if parts else None)
