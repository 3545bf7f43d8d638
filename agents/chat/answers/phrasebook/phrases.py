"""The sentences of one locale."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import Formatter

from engine.errors import MistakeError
from engine.facts.values import fold, spoken
from engine.findings import Findings
from engine.tree import Entries, text_of

_RETIRED = ("could_mean", "one_item", "otherwise")
"""Answers that are no longer given. A workspace's file may still reword them."""
_SECTIONS = ("answers", "prompts", "words", "promises", "assurances")


@dataclass(frozen=True)
class Phrases:
    """The sentences of one locale. Calling it with a sentence's key fills in that sentence."""

    answers: Mapping[str, str] = field(default_factory=dict)
    prompts: Mapping[str, str] = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)
    """This locale's words for the workspace's own: a name, a value, a question, a label or a reason."""
    promises: tuple[str, ...] = ()
    assurances: tuple[str, ...] = ()

    def __call__(self, key: str, /, **values: object) -> str:
        return self.answers[key].format_map(values)

    def prompt(self, key: str, /, **values: object) -> str:
        return self.prompts[key].format_map(values)

    def word(self, text: str) -> str:
        """This locale's translation of one of the workspace's texts, or else the text itself."""
        return self.words.get(fold(text), text)

    def name(self, name: str, label: str | None = None) -> str:
        """This locale's words for a name, or else its label, or else the name as it is spoken."""
        return self.words.get(fold(name), label or spoken(name))

    def sentence(self, text: str) -> str | None:
        """One of the workspace's sentences in this locale. None if the locale is another language, and lacks it."""
        return self.words.get(fold(text), text if self("language") == "en" else None)

    def either(self, options: Sequence[str]) -> str:
        """Joins options as "a, b or c"."""
        return self._joined("either", options)

    def both(self, parts: Sequence[str]) -> str:
        """Joins parts as "a, b and c"."""
        return self._joined("both", parts)

    def _joined(self, key: str, parts: Sequence[str]) -> str:
        return self(key, others=", ".join(parts[:-1]), last=parts[-1]) if len(parts) > 1 else "".join(parts)

    def overlaid(self, file: Entries, findings: Findings) -> "Phrases":
        """These sentences with a file's laid over them.

        The first file says which sentences there are. A later one can only reword them.
        """
        file = file.with_keys(_SECTIONS, findings)
        return Phrases(
            _reworded(self.answers, file.section("answers"), findings, whole=True),
            _reworded(self.prompts, file.section("prompts"), findings, whole=False),
            {**self.words, **{fold(text): text_of(node) for text, node in file.section("words")}},
            (*self.promises, *file.texts("promises")),
            (*self.assurances, *file.texts("assurances")),
        )


def _reworded(known: Mapping[str, str], section: Entries, findings: Findings, *, whole: bool) -> dict[str, str]:
    """The known sentences with a section's rewordings, whose placeholders are checked.

    `whole` demands every placeholder of the original, so that no rewording can drop a verdict or a figure.
    """
    texts = dict(known)
    for key, node in section.with_keys([*known, *_RETIRED], findings) if known else section:
        if key in _RETIRED:
            continue
        with findings.at(node.at):
            text = text_of(node)
            names, offered = _names_in(text), _names_in(known.get(key, text))
            if names - offered or (whole and (offered - names or not text.strip())):
                wanted = " and ".join(f"{{{name}}}" for name in sorted(offered)) or "words and no {name}"
                raise MistakeError("bad_format", f'"{key}" {"needs" if whole else "takes"} {wanted}: {known[key]}')
            texts[key] = text
    return texts


def _names_in(text: str) -> set[str]:
    """The names of a sentence's placeholders, such as `total` for "{total}"."""
    try:
        fields = [(name, spec or how) for _, name, spec, how in Formatter().parse(text) if name is not None]
    except ValueError:
        raise MistakeError("bad_format", "A brace has no partner. Write a brace itself twice: {{ or }}.") from None
    if any(extra or not name.isidentifier() for name, extra in fields):
        raise MistakeError("bad_format", "Braces hold a name alone, as in {total}.")
    return {name for name, _ in fields}
