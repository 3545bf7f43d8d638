"""Works out a quote: base premium, then adjustments, then tax."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal, localcontext

from babel.numbers import get_currency_precision

from engine.decisions.decision import Decision, MissingFactError, NoOutputsError, UndatedError
from engine.decisions.ruling import Line, Ruling, Working
from engine.evaluation.evaluator import Evaluation
from engine.facts.numbers import ARITHMETIC, rounded, trimmed
from engine.facts.values import Value, show, show_facts
from engine.judge import Judge
from engine.pricing.product import NOT_ELIGIBLE, Base, Eligibility, Lines, Product, Version
from engine.pricing.worksheet import worksheet
from engine.reasons import cite, item_names, labelled

_ItemResult = tuple[Evaluation, Mapping[str, Value]]


def quote(product: Product, judge: Judge) -> Ruling:
    try:
        with localcontext(ARITHMETIC):
            ruling = _Quote(product, judge).ruling()
    except NoOutputsError as failure:
        ruling = replace(judge.blank(product.name), status=failure.status, cause=failure.cause)
    return replace(ruling, steps=judge.steps())


class _Quote:
    def __init__(self, product: Product, judge: Judge) -> None:
        self._product, self._judge = product, judge
        self._places = get_currency_precision(product.currency)
        self._needs: list[str] = []
        self._exact = True

    def ruling(self) -> Ruling:
        version = self._version()
        if version.eligibility:
            self._require_eligible(version.eligibility)
        base = self._base(version)
        split = self._by_item(version.lines.decision) if version.lines else []
        adjustments = self._by_item(version.adjustments) if version.adjustments else []
        rate = self._tax_rate(version)
        ruling = self._judge.blank(self._product.name)
        if self._needs:
            needs = self._judge.questions(self._needs)
            return replace(ruling, status="needs_facts", needs=needs, needs_exact=self._exact)

        lines = [Line("base", label, self._money(amount)) for label, amount in base.amounts]
        workings: list[Working] = []
        if version.lines:
            lines = self._split(version.lines, split, _sum(lines))
            workings = [row for item, _ in split for row in worksheet(self._judge, version.lines, item)]
        premium = _sum(lines)
        if version.adjustments:
            for item, result in adjustments:
                own = self._premium_of(item, version.lines, split) if version.lines else None
                lines.append(self._adjustment(version.adjustments, item, result, premium if own is None else own))
        if premium < 0 or _sum(lines) < 0:
            raise NoOutputsError("error", f"The premium of {self._product.name} comes to less than nothing.")
        if not _sum(lines):  # Most often a factor that was left at 0, and never free cover.
            raise NoOutputsError("no_rule", f"The premium of {self._product.title} comes to 0, so it has no price.")
        lines += self._tax_lines(_sum(lines), rate, included=version.tax_included)
        totals = {"base": premium, "tax": lines[-1].amount, "total": _sum(lines), "currency": self._product.currency}
        outputs = {**base.extras, **totals}
        return replace(
            ruling,
            status="decided",
            outputs=outputs,
            fired=base.fired,
            lines=tuple(lines),
            cells=base.cells,
            worksheet=tuple(workings),
        )

    def _require_eligible(self, eligibility: Eligibility) -> None:
        """Refuses the quote as soon as the facts show that the risk is not accepted, and says why it is not."""
        try:
            self._results(eligibility.test)
        except NoOutputsError as failure:
            if failure.cause != NOT_ELIGIBLE:
                raise
            raise NoOutputsError("no_rule", self._why_not(eligibility)) from None

    def _why_not(self, eligibility: Eligibility) -> str:
        judge, decision = self._judge, eligibility.decision
        judge.evaluate(decision)
        refused = [item.place for item, partial in judge.items(eligibility.test) if partial.outcome.is_failure]
        for item, partial in judge.items(decision):
            if item.place in refused and partial.outcome.status == "decided":
                reasons = [cited.because for cited in cite(partial.stand_ins or partial.outcome.rules, item)]
                result = f"Not eligible: {show_facts(partial.outcome.outputs)}."
                return labelled(item_names(decision, item)[1], " ".join([result, *reasons]).strip())
        return NOT_ELIGIBLE

    def _split(self, split: Lines, results: Sequence[_ItemResult], base: Decimal) -> list[Line]:
        """Makes a line for each item that costs anything, and one for what is left of the product's own `base`."""
        lines = []
        for item, result in results:
            name, label = item_names(split.decision, item)
            if amount := self._money(_number(result, split.output, split.decision)):
                lines.append(Line("base", label or "Base premium", amount, item=name or None))
        if not split.is_whole and (rest := base - _sum(lines)):
            lines.append(Line("base", "Rest of the base premium", rest))
        return lines

    def _premium_of(self, item: Evaluation, lines: Lines, split: Sequence[_ItemResult]) -> Decimal | None:
        """The part of the base premium that an item's adjustments apply to. None if no lines are that item's."""
        shared = {pair for pair in item.place if pair[0] in lines.decision.heading.each}
        own = (result for other, result in split if shared <= set(other.place))
        amounts = (self._money(_number(result, lines.output, lines.decision)) for result in own)
        return sum(amounts, Decimal(0)) if shared else None

    def _by_item(self, decision: Decision) -> list[_ItemResult]:
        """Gives each result of a decision with the item that it is for. If facts are missing, there are none."""
        if not self._results(decision):
            return []
        found = ((item, partial.outcome.outputs) for item, partial in self._judge.items(decision))
        return [
            (item, one) for item, outputs in found for one in (outputs if isinstance(outputs, tuple) else [outputs])
        ]

    def _tax_lines(self, price: Decimal, rate: Decimal, *, included: bool) -> list[Line]:
        tax = self._money(price - price / (1 + rate) if included else price * rate)
        charged = Line("tax", f"Tax at {show(trimmed(rate * 100))}%", tax)
        return [Line("included_tax", "Less the tax that the rates include", -tax), charged] if included else [charged]

    def _version(self) -> Version:
        """Finds the version of the rates that is in force on the case's date.

        A version replaces those before it for good: when it lapses, older rates do not come back.
        """
        day, versions = self._judge.case.as_of, self._product.versions
        if day is None:
            if any(version.valid_from or version.valid_until for version in versions):
                raise UndatedError
            return versions[0]
        latest = next((version for version in versions if (version.valid_from or day) <= day), None)
        if latest and day <= (latest.valid_until or day):
            return latest
        why = f"Its rates ended on {latest.valid_until}." if latest else f"They start on {versions[-1].valid_from}."
        raise NoOutputsError("no_rule", f"{self._product.title} has no rates for {day}. {why}")

    def _base(self, version: Version) -> Base:
        if isinstance(version.base, Decision):
            amounts = [_number(result, "base", version.base) for result in self._results(version.base)]
            partial = self._judge.evaluate(version.base)
            return Base([("Base premium", a) for a in amounts], self._judge.ruling(version.base, partial).fired)
        try:
            return version.base.price(self._judge.evaluation)
        except MissingFactError:
            self._needs += self._judge.missing(version.base.reads)
            self._exact &= version.base.is_table
            return Base([])

    def _results(self, decision: Decision) -> tuple[Mapping[str, Value], ...]:
        """Evaluates a decision and gives its results. If it lacks facts, they are noted and there are no results."""
        partial = self._judge.evaluate(decision)
        status, _, outputs, cause = partial.outcome
        if status == "needs_facts":
            self._needs += partial.needs
            self._exact &= partial.exact
            return ()
        if status != "decided":
            raise NoOutputsError(status, cause or "")
        return outputs if isinstance(outputs, tuple) else (outputs,)

    def _tax_rate(self, version: Version) -> Decimal:
        if isinstance(version.tax, Decimal):
            return version.tax
        output = next(iter(version.tax.outputs))
        rate = sum((_number(result, output, version.tax) for result in self._results(version.tax)), Decimal(0))
        if not 0 <= rate <= 1:
            problem = f"{version.tax.name} gives a tax rate of {show(rate * 100)}%. Write 18% or 0.18, not 18."
            raise NoOutputsError("error", problem)
        return rate

    def _adjustment(self, decision: Decision, item: Evaluation, result: Mapping[str, Value], premium: Decimal) -> Line:
        if "rate" in result:
            amount = self._money(premium * _number(result, "rate", decision))
        else:
            amount = self._money(_number(result, "amount", decision))
        name, label = item_names(decision, item)
        return Line(
            "discount" if amount < 0 else "loading", labelled(label, show(result["label"])), amount, item=name or None
        )

    def _money(self, amount: Decimal) -> Decimal:
        try:
            return rounded(amount, self._places)
        except ArithmeticError:
            raise NoOutputsError("error", f"The premium of {self._product.name} is too large.") from None


def _number(result: Mapping[str, Value], output: str, decision: Decision) -> Decimal:
    value = result.get(output)
    if not isinstance(value, Decimal):
        raise NoOutputsError("error", f"{decision.heading.location}: {output} is {show(value)}, not a number.")
    return value / 100 if decision.outputs[output].unit == "percent" else value


def _sum(lines: list[Line]) -> Decimal:
    return sum((line.amount for line in lines if isinstance(line.amount, Decimal)), Decimal(0))
