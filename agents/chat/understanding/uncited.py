"""Finds the exclusions that no rule cites, and that a caller's words bear on.

The rules know nothing of such a clause, so they can say "covered" of a claim that it excludes.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from agents.chat.language.lexicon import Lexicon
from agents.chat.understanding.candidates import Grade, Tester
from agents.chat.understanding.paraphrases import Paraphrases
from agents.chat.understanding.utterance import Utterance
from agents.chat.understanding.values.choices import Choices
from agents.tools.context import Context
from agents.tools.wordings.coverage import accounted
from agents.tools.wordings.subjects import subject_of
from datamgr.documents.parsing.citing import Text
from engine.facts.fact import MAYBE, Fact
from engine.facts.values import fold
from engine.rulebook import Rulebook

_MOST_TESTED, _NEAR = 5, 0.25


class _Exclusions(NamedTuple):
    """A wording's uncited exclusions, each as the yes-or-no fact that a rule for it would test."""

    sources: Mapping[Fact, str]
    lexicon: Lexicon


def exclusions_touched(
    context: Context, products: Collection[str], utterance: Utterance, paraphrases: Paraphrases
) -> list[str]:
    """The sources of these products' uncited exclusions that the message speaks of, the likeliest first."""
    found = _of_products(context, products)
    sources = {fact: source for one in found for fact, source in one.sources.items()}
    heard = replace(utterance, mentions=[mention for one in found for mention in one.lexicon.mentions(utterance.words)])
    named = [mention.sense.fact for mention in heard.mentions if not (mention.negated or mention.sense.weak)]
    near = [fact for fact in sources if paraphrases.nearness(heard, fact) >= _NEAR]
    near.sort(key=lambda fact: -paraphrases.nearness(heard, fact))
    if not (tested := list(dict.fromkeys([*named, *near]))[:_MOST_TESTED]):
        return []
    choices = Choices(heard, paraphrases, Tester(context.store.entailment.get()), ())
    best = {fact: choices.read(fact, [True], {})[0] for fact in tested}
    likely = [fact for fact in tested if best[fact].grade >= (Grade.FAINT if fact in named else Grade.LIKELY)]
    return [sources[fact] for fact in sorted(likely, key=lambda fact: -best[fact].strength)]


def prepare_exclusions(context: Context, products: Collection[str], paraphrases: Paraphrases) -> None:
    """Embeds the exclusions' words now, so that the first message does not wait for it."""
    for one in _of_products(context, products):
        for fact in one.sources:
            paraphrases.prepare(fact)


def _of_products(context: Context, products: Collection[str]) -> list[_Exclusions]:
    library, wanted = context.store.library, set(map(fold, products))
    documents = [one for one in library.documents() if one.kind == "wording" and fold(one.product or "") in wanted]
    return [_uncited_in(library.text(one.name), context.rulebook) for one in documents]


@lru_cache(maxsize=32)
def _uncited_in(text: Text, rulebook: Rulebook) -> _Exclusions:
    sources = {}
    for number, one in enumerate(accounted(text, rulebook)):
        if one.standing == "uncited" and one.role == "exclusion":
            subject = subject_of(text, one.provision)
            words, meanings = (
                {"yes": tuple(subject.terms), MAYBE: tuple(subject.everyday)},
                {"yes": tuple(subject.meanings)},
            )
            name = f"{text.name} {number}.{subject.name.replace('.', '')}"
            sources[Fact(name, "boolean", words=words, meanings=meanings, assume=(False,))] = one.provision.source
    return _Exclusions(sources, Lexicon(sources))
