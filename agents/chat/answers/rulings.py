"""Puts a ruling into words: the verdict first, then the reason, and what was understood and assumed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import get_args

from agents.chat.answers.blocks import ActionLine, Amount, Aside, Block, Headline, Leaning, Restatement
from agents.chat.answers.figures import Figures, sentence
from agents.chat.answers.items import item_title, table_of_items
from agents.chat.answers.phrasebook.phrases import Phrases
from agents.chat.answers.reasons import reasons
from agents.chat.answers.verdicts import leaning
from engine.actions import Action, Choice
from engine.decisions.ruling import Origin, Outputs, Ruling
from engine.facts.fact import Fact
from engine.facts.values import Value, fold, show
from engine.patterns.history import CLAIM_ID, MEMBER_ID, POLICY_ID
from engine.rulebook import Rulebook

MOST_REASONS, MOST_RULED_OUT = 4, 12


@dataclass(frozen=True)
class Composer:
    """Puts the rulings of one rulebook into the words of one locale."""

    rulebook: Rulebook
    figures: Figures

    @property
    def say(self) -> Phrases:
        return self.figures.say

    def name(self, name: str) -> str:
        """A fact's name in this locale, or else its label."""
        fact = self.rulebook.logic.facts.get(name)
        return self.say.name(name, (fact.label or fact.in_words) if fact else None)

    def fact(self, name: str, value: Value, fact: Fact | None = None) -> str:
        """A fact's name with its value, as "months insured 24"."""
        if (name, value) == (MEMBER_ID, None):
            return self.say("for_the_policyholder")
        told = self.figures.value(value, fact or self.rulebook.logic.facts.get(name))
        name = self.say.name(name, fact.label) if fact and fact.label else self.name(name)
        return self.say("named", name=name, value=told) if isinstance(value, bool) else f"{name} {told}"

    def condition(self, name: str, value: Value) -> str:
        """A fact's value as a clause to follow "if" in a list of changes: months insured is 24."""
        told = self.figures.value(value, self.rulebook.logic.facts.get(name))
        return self.say("is", name=self.name(name), value=told)

    def verdict(self, ruling: Ruling) -> str:
        """The outputs in one or two sentences."""
        return self._price(ruling) if _is_quote(ruling) else self.outputs(ruling, ruling.outputs)

    def decided(self, ruling: Ruling, lead: str = "") -> Iterator[Block]:
        """The headline of a decided ruling, and then the lines of its price or calculation."""
        because = (self.reason(citation.because) for citation in reasons(self.rulebook, ruling)[:MOST_REASONS])
        yield Headline(lead + self.verdict(ruling), " ".join(dict.fromkeys(because)), self.leaning(ruling))
        outputs = self.declared(ruling)
        lines = ruling.lines if ruling.items is None else ()
        for line in (line for line in lines if isinstance(line.amount, Decimal) and line.amount):
            if _is_quote(ruling):
                amount = self.premium(ruling, line.amount)
            else:
                amount = self.figures.value(line.amount, outputs.get(line.id or ""))
            label = self.say.word(line.label)
            yield Amount(self.say("named", name=label, value=amount), label, amount)
        if not _is_quote(ruling):
            yield from table_of_items(self.rulebook, self.figures, ruling)
        if ruling.cells:
            cells = "; ".join(cited.location.rpartition("/")[2] for cited in ruling.fired)
            yield Aside(self.say("read_from", cells=cells))

    def leaning(self, ruling: Ruling) -> Leaning:
        return leaning(self.rulebook.settings.roles, ruling)

    def reason(self, because: str) -> str:
        return sentence(self.say.word(because))

    def premium(self, quote: Ruling, amount: Value = None) -> str:
        """A quote's total as money, or else the `amount` that is given, in the quote's currency."""
        amount = quote.results[0]["total"] if amount is None else amount
        assert isinstance(amount, Decimal)
        return self.figures.money(amount, str(quote.results[0]["currency"]), exact=True)

    def title(self, product: str) -> str:
        return self.say.word(self.rulebook.products[product].title)

    def failed(self, ruling: Ruling, *, is_quote: bool) -> str:
        """Says why a ruling has no result: no rule applies, or the rules are faulty."""
        if ruling.status != "no_rule":
            return self.say("faulty_rules", cause=ruling.cause)
        if is_quote:
            return self.say("no_price", product=self.title(ruling.decision), cause=ruling.cause)
        if any(part.status == "no_rule" and part.fired for part in (ruling, *ruling.steps)):
            return sentence(self.say("referred", cause=self.say.word(ruling.cause or "")))
        return self.say("no_rule")

    def question(self, fact: Fact, values: Sequence[str] = (), *, is_all: bool = True) -> str:
        """The question that asks for a fact.

        `values` are offered after it, and without `is_all` they are only the likeliest.
        """
        name = self.name(fact.name)
        if fact.ask:
            question = self.say.word(fact.ask)
        elif fact.type == "boolean":
            question = sentence(self.say("ask_yes_or_no", name=name))
        elif fact.unit and fact.unit not in fact.name:
            question = self.say("ask_value_in_unit", name=name, unit=self.say.word(fact.unit))
        else:
            question = self.say("ask_value", name=name)
        options = [self.say.name(value) for value in values]
        said = all(option.lower() in question.lower() for option in options[:1])
        offered = self.say.either(options if is_all else [*options, self.say("something_else")])
        return question + (f" ({offered})" if len(options) > 1 and not said else "")

    def actions(self, ruling: Ruling, choice: Choice) -> Iterator[ActionLine]:
        """A line for each chosen action with its reason, and then one for each action that was suppressed."""
        for action in choice.actions:
            named = self._action(ruling, action)
            named = self.say("duty", action=named) if action.duty else named
            yield ActionLine(f"{sentence(named)} {self.reason(action.because)}".strip())
        for action, _, because in choice.suppressed:
            dropped = self.say("suppressed", action=self.say.name(action.name), because=self.reason(because))
            yield ActionLine(dropped.strip())

    def chosen(self, ruling: Ruling, choice: Choice) -> str:
        """The chosen actions in one line, without their reasons."""
        return " ".join(sentence(self._action(ruling, action)) for action in choice.actions) or self.say("no_action")

    def facts(self, rulings: Sequence[Ruling], words: Mapping[str, str]) -> Iterator[Restatement]:
        """Restates the facts that the rulings used, in one line for each origin.

        `words` are those of the message that each fact was read from.
        """
        for origin in sorted(get_args(Origin), key=lambda origin: origin != "message"):
            used = ((n, v) for ruling in rulings for n, v in ruling.facts.items() if ruling.origins[n] == origin)
            used = ((name, value) for name, value in used if name not in (POLICY_ID, CLAIM_ID) or origin == "caller")
            stated = {self._with_words(n, v, words.get(n, "") if origin == "message" else ""): v for n, v in used}
            told = self._assumptions(stated) if origin == "assumed" else list(stated)
            if told:
                yield Restatement(self.say(f"from_{origin}", facts="; ".join(told)))

    def _assumptions(self, assumed: Mapping[str, Value]) -> list[str]:
        """The assumptions to read out. A long list of things that are assumed not to apply is only counted."""
        others = [text for text, value in assumed.items() if value is not False]
        ruled_out = len(assumed) - len(others)
        return [*others, self.say("none_applies", count=ruled_out)] if ruled_out > MOST_RULED_OUT else list(assumed)

    def declared(self, ruling: Ruling) -> Mapping[str, Fact]:
        """The outputs that the ruling's decision declares. A quote has none."""
        decision = self.rulebook.decisions.get(ruling.decision)
        return decision.outputs if decision else {}

    def outputs(self, ruling: Ruling, outputs: Outputs | None, *, brief: bool = False) -> str:
        """Puts outputs into sentences: the ruling's own, or those that it would have in another case.

        With `brief`, only the first verdict is told, if there is one.
        """
        if isinstance(outputs, tuple):
            told = [self.outputs(ruling, result, brief=brief) for result in outputs]
            if ruling.items and len(ruling.items) == len(told):
                titles = (item_title(self.rulebook, self.figures, ruling, place) for place in ruling.items)
                told = [self.say("named", name=title, value=text) for title, text in zip(titles, told, strict=True)]
            return " ".join(told) or self.say("nothing_applies")
        if _is_quote(ruling):
            return self._price(replace(ruling, outputs=outputs))
        declared, values = self.declared(ruling), dict(outputs or {})
        parts = []
        for name in _outputs_to_tell(values, declared, has_lines=bool(ruling.lines), brief=brief):
            text = self.figures.value(values[name], declared.get(name))
            alone = self.rulebook.settings.roles.plays("verdict", name) and isinstance(values[name], str)
            parts.append(sentence(text if alone else self.say("named", name=self.name(name), value=text)))
        return " ".join(parts)

    def _with_words(self, name: str, value: Value, words: str) -> str:
        """A fact with its value, followed by the message's own words where those differ from it."""
        text = self.fact(name, value)
        is_money = name in self.rulebook.logic.facts and self.rulebook.logic.facts[name].type == "money"
        is_plain = fold(words) in fold(text) or (isinstance(value, Decimal) and (is_money or show(value) in words))
        return text if is_plain else f'{text} ("{words}")'

    def _price(self, ruling: Ruling) -> str:
        key = "price_with_tax" if ruling.results[0]["tax"] else "price"
        return self.say(key, product=self.title(ruling.decision), total=self.premium(ruling))

    def _action(self, ruling: Ruling, action: Action) -> str:
        declared = self.declared(ruling)
        parameters = (self.fact(name, value, declared.get(name)) for name, value in action.parameters.items())
        return ", ".join([self.say.name(action.name), *parameters])


def _outputs_to_tell(
    values: Mapping[str, Value], declared: Mapping[str, Fact], *, has_lines: bool, brief: bool
) -> list[str]:
    """The names of the outputs that are worth telling: the verdicts, and then the amounts."""
    verdicts = [name for name in values if name in declared and declared[name].type in ("choice", "boolean")]
    amounts = [name for name in values if name not in verdicts]
    if has_lines:  # A calculation's steps are listed below, so only its last is told here.
        amounts = amounts[-1:]
    if not verdicts:
        return amounts
    if brief:
        return verdicts[:1]
    is_used_up = has_lines and any(isinstance(value, Decimal) and value for value in values.values())
    return [*verdicts, *(name for name in amounts if values[name] not in (0, None) or is_used_up)]


def _is_quote(ruling: Ruling) -> bool:
    return any(line.kind == "base" for line in ruling.lines)
