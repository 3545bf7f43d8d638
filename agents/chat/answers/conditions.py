"""Says a fact's value as a clause that can follow "if", and be read aloud."""

from collections.abc import Sequence

from agents.chat.answers.phrasebook.phrases import Phrases
from agents.chat.answers.rulings import Composer
from engine.facts.fact import PLACEHOLDER, Fact
from engine.facts.values import Value, show

_SUBJECT_AND_VERB = 2


def as_clause(composer: Composer, fact: Fact, value: Value, words: str = "") -> str:
    """Says that a fact has this value, as a clause to follow "if".

    It is made from the value's `means`, where this locale has it, and otherwise from the fact's question or name.
    """
    say, told = composer.say, composer.figures.value(value, fact)
    if sentences := [say.sentence(text) for text in fact.meanings.get(show(value), ())]:
        if all(sentences):
            return _any_of(say, [lowered(text or "").rstrip(".") for text in sentences])
    elif fact.means and PLACEHOLDER in fact.means and (words or fact.ordered) and (text := say.sentence(fact.means)):
        with_unit = told if not fact.unit or fact.unit not in fact.name else f"{told} {say.word(fact.unit)}"
        return lowered(text).rstrip(".").replace(PLACEHOLDER, with_unit if fact.ordered else words)
    if value is False and fact.assume == (False,) and fact.label and fact.meanings:
        return say("ruled_out", name=composer.name(fact.name))
    if isinstance(value, bool) and fact.ask:
        return say("answer_is", question=say.word(fact.ask), value=told)
    return say("the_list_is" if fact.fields and fact.many else "the_fact_is", name=composer.name(fact.name), value=told)


def _any_of(say: Phrases, clauses: Sequence[str]) -> str:
    """Joins clauses by "or". The words that all open with are said once: "there was a fire or an explosion"."""
    each = [clause.split() for clause in clauses]
    differing = (at for at, words in enumerate(zip(*each, strict=False)) if len(set(words)) > 1)
    shared = next(differing, 0)
    shared = shared if shared >= _SUBJECT_AND_VERB else 0
    parts = [clauses[0], *(" ".join(words[shared:]) for words in each[1:])]
    if len(parts) > 1 and not shared:  # Whole clauses need a pause between them.
        parts[-2] += ","
    return say.either(parts)


def lowered(sentence: str) -> str:
    """Lowers a sentence's first letter, for use inside another. An abbreviation and "I" keep their capitals."""
    first = sentence.partition(" ")[0]
    return sentence if first == "I" or (len(first) > 1 and first.isupper()) else sentence[:1].lower() + sentence[1:]
