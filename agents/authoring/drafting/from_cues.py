"""Drafts a rule for each provision with no language model, from the wording's headings and set phrases."""

import re
import textwrap
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from agents.authoring.drafting import amounts
from agents.authoring.drafting import vocabulary as v
from agents.authoring.drafting.amounts import Period
from agents.authoring.drafting.draft import Declaration, Draft, DraftedRule, Example, Remark, free_name
from agents.tools.wordings import cues
from agents.tools.wordings.provisions import Provision, provisions_of
from agents.tools.wordings.subjects import Subject, subject_of
from datamgr.documents.parsing.citing import Text
from engine.facts.fact import MAYBE
from engine.tree import Plain

_MOST_QUESTIONS, _LONGEST_LABEL = 24, 60
_NOT_EXPRESSED = "It has several figures or none, so which of them applies needs a rule of your own."


class CueDrafter:
    """Drafts the `wanted` provisions of one document.

    `taken` are the names in use, and `benefits` the values that earlier drafts gave to covers, by their sources.
    """

    def __init__(
        self, text: Text, wanted: Sequence[Provision], taken: Collection[str], benefits: Mapping[str, str]
    ) -> None:
        self._text, self._all, self._wanted = text, provisions_of(text), wanted
        self._names = {one: benefits[one.source] for one in self._all if one.source in benefits}
        used = {*v.standard_facts(), *taken}
        for provision in sorted(wanted, key=lambda one: one.within is not None):
            used.add(self._names.setdefault(provision, free_name(self._subject(provision).name, used)))

    def draft(self) -> Draft:
        found = sum(map(self._of, self._wanted), Draft())
        used = {name for rule in found.rules for name in (*rule.when, *rule.then)}
        used |= {name for example in found.examples for name in example.given}
        step = len(found.questions) // _MOST_QUESTIONS + 1
        shared = Draft(v.declared(used, amounts.currency_of(self._text)))
        return shared + Draft(found.facts, found.rules, found.examples, found.questions[::step], found.left_out)

    def _of(self, provision: Provision) -> Draft:
        if provision.within and provision.within not in self._benefits:
            return Draft(left_out=[Remark(provision.source, "It belongs to a cover that has no drafted rule.")])
        if provision.role == "exclusion":
            return self._exclusion(provision)
        if provision.role == "waiting_period":
            return self._wait(provision, provision.within, amounts.waiting_period(provision.title, provision.words))
        if provision.role == "deduction":
            return self._deduction(provision)
        if provision not in self._benefits:
            return Draft(left_out=[Remark(provision.source, _NOT_EXPRESSED)])
        own = self._own_words(provision)
        period = amounts.waiting_period("", own) if cues.WAIT_HEADING.search(own) else None
        return self._cover(provision) + (self._wait(provision, provision, period) if period else Draft())

    def _exclusion(self, provision: Provision) -> Draft:
        name, subject = self._names[provision], self._subject(provision)
        facts = {name: _assumed_not_to_apply(subject)}
        when = self._scope(provision.within) | {name: "yes"}
        if subject.exception:
            facts[f"{name}_excepted"] = _exception(subject)
            when[f"{name}_excepted"] = "no"
        under = f"Under {self._subject(provision.within).name}, the" if provision.within else "The"
        because = f"{under} policy excludes {', '.join(filter(None, [subject.name, subject.exception]))}."
        rule = DraftedRule("cover", "exclusion", _id(name), provision.source, when, v.NOT_COVERED, because)
        given = self._claim_for(provision.within) | {name: "yes"}
        example = Example("cover", provision.source, f"Excluded: {subject.name}", given, v.NOT_COVERED)
        return Draft(facts, [rule], [example], _questions(subject))

    def _wait(self, provision: Provision, scope: Provision | None, period: Period | None) -> Draft:
        """Drafts a waiting period. One whose length the clause does not give is referred."""
        subject, words = self._subject(provision), provision.words
        name = self._names[provision] if provision.role == "waiting_period" else f"{self._names[provision]}_wait"
        facts, applies = self._what_waits(provision, name) if scope is None else ({}, {})
        when = self._scope(scope) | applies
        if not (period or when):
            return Draft(left_out=[Remark(provision.source, "It does not say how long the wait is.")])
        if not scope and not applies and cues.ACCIDENTAL.search(words):
            when[v.ACCIDENT] = "no"
        what = self._subject(scope).name if scope else "the listed conditions" if facts else "every claim"
        what = "a pre-existing condition" if v.PRE_EXISTING in applies else what
        claim = self._claim_for(scope or next(iter(self._benefits), None)) | self._ordinary | applies
        if period is None:
            because = f"A waiting period applies to {what}, and the policy's schedule gives its length."
            rule = DraftedRule("cover", "waiting_period", _id(name), provision.source, when, v.REFER, because)
            example = Example("cover", provision.source, f"Referred: {subject.name}", claim, v.REFER)
            return Draft(facts, [rule], [example], _questions(subject))
        because = f"A waiting period of {period} applies to {what}."
        when |= _within(period)
        rule = DraftedRule("cover", "waiting_period", _id(name), provision.source, when, v.NOT_COVERED, because)
        title = f"The wait of {period} for {what}"
        examples = [
            Example("cover", provision.source, f"{title} is not over", claim | _after(period, -1), v.NOT_COVERED)
        ]
        if self._benefits and not scope and period.days >= self._longest_general_wait:
            examples.append(Example("cover", provision.source, f"{title} is over", claim | _after(period), v.COVERED))
        return Draft(facts, [rule], examples, _questions(subject))

    def _what_waits(self, provision: Provision, name: str) -> tuple[dict[str, Declaration], dict[str, str]]:
        """The fact that a waiting period needs declared, and its test. A wait for every claim has neither."""
        subject = self._subject(provision)
        opening = f"{provision.title} {''.join(cues.sentences(provision.words)[:1])}"
        if cues.HELD_BEFORE.search(provision.title or opening):
            return {}, {v.PRE_EXISTING: "yes"}
        terms = [term for term in subject.terms if not cues.WAIT_HEADING.search(term)]
        if cues.FOR_EVERY_CLAIM.search(opening) or not terms:
            return {}, {}
        ask = f"Is it for {', '.join(terms[:4])} or another condition on the list of clause {self._number(provision)}?"
        return {name: _assumed_not_to_apply(subject) | ({"ask": ask} if len(terms) > 4 else {})}, {name: "yes"}

    def _cover(self, provision: Provision) -> Draft:
        name, subject = self._names[provision], self._subject(provision)
        described: dict[str, Plain] = {"means": subject.meanings[0], "words": [*subject.terms, *subject.everyday]}
        value: dict[str, Plain] = {name: {key: one for key, one in described.items() if one}}
        then = v.COVERED | amounts.limits(self._own_words(provision))
        given = self._claim_for(provision)
        is_conditional = re.search(r"(?i)provided|subject to|only if|\blimit", provision.words)
        because = f"The policy covers {subject.name}{', on the terms of its clause' * bool(is_conditional)}."
        rule = DraftedRule("cover", provision.role, _id(name), provision.source, given, then, because)
        example = Example("cover", provision.source, f"Covered: {subject.name}", given | self._ordinary, then)
        return Draft({v.BENEFIT: {"type": "choice", "values": value}}, [rule], [example], _questions(subject))

    def _deduction(self, provision: Provision) -> Draft:
        name, subject = self._names[provision], self._subject(provision)
        if not (figures := amounts.deductions(provision.words)):
            return Draft(left_out=[Remark(provision.source, _NOT_EXPRESSED)])
        ask = f'Does the deduction for "{subject.name}" apply?'
        fact: Declaration = {"type": "boolean", "label": subject.name[:_LONGEST_LABEL], "ask": ask}
        then, given = {"deduction": subject.name} | figures, {name: "yes"}
        because = f"The policy makes a deduction for {subject.name}."
        rule = DraftedRule("deductions", "deduction", _id(name), provision.source, given, then, because)
        others = (self._names[one] for one in self._wanted if one.role == "deduction" and amounts.deductions(one.words))
        example = Example("deductions", provision.source, because, dict.fromkeys(others, "no") | given, figures)
        return Draft({name: fact}, [rule], [example])

    def _subject(self, provision: Provision) -> Subject:
        return subject_of(self._text, provision)

    def _number(self, provision: Provision) -> str:
        return self._text.sections[provision.position].reference

    def _own_words(self, provision: Provision) -> str:
        """A provision's words, up to the first provision inside it."""
        section = self._text.sections[provision.position]
        inside = (self._text.sections[one.position].start for one in self._all if one.position > provision.position)
        return self._text.words_of(section, min(section.stop, next(inside, section.stop)))

    @cached_property
    def _benefits(self) -> Sequence[Provision]:
        """What a claim can be for: each cover, and each thing that has a limit of its own."""
        limits = (one for one in self._all if one.role == "limit" and not cues.TABLE_HEADING.search(one.title))
        wanted = {one for one in limits if one.within or amounts.limits(one.words)}
        return [one for one in self._all if one in self._names and (one.role == "cover" or one in wanted)]

    def _scope(self, cover: Provision | None) -> dict[str, str]:
        """The test that keeps a rule to one cover, to its limits, and to the covers that its heading names."""
        if cover is None:
            return {}
        heading = self._subject(cover).name
        named = (
            one for one in self._benefits if one.within == cover or f" {self._subject(one).name} " in f" {heading} "
        )
        return {v.BENEFIT: ", ".join(self._names[one] for one in dict.fromkeys([cover, *named]))}

    def _claim_for(self, cover: Provision | None) -> dict[str, str]:
        if cover is None:
            return {}
        is_optional = any(map(cues.OPTIONAL_HEADING.search, self._text.sections[cover.position].path))
        return {v.BENEFIT: self._names[cover]} | ({v.OPTION_BOUGHT: "yes"} if is_optional else {})

    @cached_property
    def _waits(self) -> Sequence[Provision]:
        return [one for one in self._all if one.role == "waiting_period" or cues.WAIT_HEADING.search(one.words)]

    @cached_property
    def _ordinary(self) -> dict[str, str]:
        """The facts that put a claim beyond this document's waiting periods."""
        tested = {name for one in self._waits if one.role == "waiting_period" for name in self._what_waits(one, "")[1]}
        return {name: value for name, value in v.ORDINARY.items() if self._waits and name in {v.MONTHS, *tested}}

    @cached_property
    def _longest_general_wait(self) -> int:
        general = (one for one in self._waits if one.role == "waiting_period" and not one.within)
        periods = (amounts.waiting_period(one.title, one.words) for one in general if not self._what_waits(one, "")[1])
        return max((period.days for period in periods if period), default=0)


def _id(name: str) -> str:
    return name.removeprefix("the_").replace("_", "-")


def _assumed_not_to_apply(subject: Subject) -> Declaration:
    meanings: Plain = subject.meanings[0] if len(subject.meanings) == 1 else list(subject.meanings)
    described: dict[str, Plain] = {"means": meanings, "words": list(subject.terms)}
    values: dict[str, Plain] = {"yes": {key: one for key, one in described.items() if one}}
    return {
        "type": "boolean",
        "label": textwrap.shorten(subject.name, _LONGEST_LABEL, placeholder="…"),
        "assume": "no",
        "ask": f"Does the claim involve {subject.name}?",
        "values": values | ({MAYBE: list(subject.everyday)} if subject.everyday else {}),
    }


def _exception(subject: Subject) -> Declaration:
    case = re.sub(r"(?i)^(?:unless|except)\W*", "", subject.exception)
    ask = f'The exclusion of {subject.name} applies "{subject.exception}". Is that the case here?'
    return {"type": "boolean", "assume": "no", "ask": ask, "means": f"The exception holds: {case[:170]}."}


def _questions(subject: Subject) -> list[str]:
    return [
        form.format(term) for form, term in zip(("Is {} covered?", "Can I claim for {}?"), subject.terms, strict=False)
    ]


def _within(period: Period) -> dict[str, str]:
    if period.unit == "months":
        return {v.MONTHS: f"less than {period.length}"}
    return ({v.NEW_POLICY: "yes"} if period.length <= 365 else {}) | {v.DAYS: f"less than {period.length}"}


def _after(period: Period, more: int = 0) -> dict[str, str]:
    """The facts of a policy that has run for this period, and `more` of its unit."""
    count = period.length + more
    days = count if period.unit == "days" else count * 31
    return (
        {v.MONTHS: str(days // 31), v.DAYS: str(days)}
        if period.unit == "days" or count < 12
        else {v.MONTHS: str(count)}
    )
