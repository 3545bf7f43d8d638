"""The sentence that states a fact's value, for the entailment model to test."""

from engine.facts.fact import PLACEHOLDER, Fact
from engine.facts.values import show, spoken

_AUXILIARIES = ("is", "are", "was", "were", "do", "does", "did", "has", "have", "had", "will", "would", "can")


def for_value(fact: Fact, value: str | bool, words: str = "") -> tuple[str, ...]:
    """The sentences that state this value, which are its `means`.

    Without one, a sentence is made of the message's `words`, or of the question and the value.
    """
    if own := fact.meanings.get(show(value)):
        return own
    if isinstance(value, bool):
        return (_as_statement(fact),) if value else ()
    if PLACEHOLDER in (fact.means or ""):
        return (for_words(fact, words or spoken(value)),)
    return (f"This is about {words}." if words else f"{fact.question} {spoken(value)}.",)


def for_words(fact: Fact, words: str) -> str:
    """The sentence which states that the fact is what these words say, such as "40,000"."""
    if fact.means and PLACEHOLDER in fact.means:
        return fact.means.replace(PLACEHOLDER, words)
    return f"The {fact.label or fact.in_words} is {words}."


def _as_statement(fact: Fact) -> str:
    """The sentence which states that a yes-or-no fact is true.

    "Was it left unattended?" becomes "It left unattended", and a name becomes "Yes, smoker". The model does not mind
    the grammar.
    """
    verb, _, rest = (fact.ask or "").partition(" ")
    text = rest.rstrip("?") if verb.lower() in _AUXILIARIES else f"yes, {fact.label or fact.in_words}"
    return f"{text[:1].upper()}{text[1:]}."
