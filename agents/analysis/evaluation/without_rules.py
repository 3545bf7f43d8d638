"""Asks the model a question with retrieval but no rules, as a plain chatbot would, and judges its answer."""

from collections.abc import Sequence
from typing import NamedTuple

from langchain_core.messages import HumanMessage, SystemMessage

from agents.analysis.evaluation.battery import Labelled
from agents.analysis.evaluation.judging import Reference
from agents.chat.answers.blocks import as_text
from agents.chat.answers.figures import Figures
from agents.chat.answers.records import profile
from agents.chat.answers.rulings import Composer
from agents.chat.answers.verdicts import stated, verdict_facts
from agents.chat.desk import Desk
from agents.chat.language.quantities import quantities
from agents.llm.errors import ModelError
from agents.llm.masking import Mask
from agents.llm.model import ask
from agents.llm.settings import ModelSettings
from agents.tools.rulings.ruling import today
from engine.decisions.ruling import Ruling
from engine.errors import UnavailableError
from engine.facts.values import Value

PASSAGES = 6


class Bare(NamedTuple):
    """The model's answer without rules, and whether it agrees with the ruling."""

    answer: str
    right: bool


def without_rules(desk: Desk, case: Labelled, model: ModelSettings) -> Bare | None:
    """Asks the model alone, and judges its answer.

    Gives None for a message that has no single right verdict or price.
    """
    context, say = desk.context, desk.phrasebook.phrases(None)
    day = case.day or today(context.rulebook)
    wanted = Reference(context, case, day).wanted() if case.intent in ("decision", "quote") else []
    if len(wanted) != 1:
        return None
    facts = verdict_facts(desk.router.topics.values(), f"decision:{wanted[0].decision}", say)
    verdict = next((fact for fact in facts if fact.name in wanted[0].results[0]), None)
    amount = _amount(wanted[0], has_verdict=verdict is not None)
    asked = []
    if verdict:
        options = [say.name(value) for value in verdict.values]
        options = options or [say.name(verdict.name), f"not {say.name(verdict.name)}"]
        asked.append(say.prompt("wanted_verdict", verdicts=", ".join(options)))
    if amount:
        asked.append(say.prompt("wanted_amount"))
    prompt = say.prompt("without_rules", today=day, wanted=" ".join(asked), passages="\n\n".join(_passages(desk, case)))
    mask = Mask(context.store.records, case.subject.customer_id)
    mask.look_for_names(" ".join(case.messages), desk.router.speller.knows)
    try:
        said = ask(model, mask, [SystemMessage(prompt), HumanMessage("\n".join(case.messages))])
    except ModelError as error:
        raise UnavailableError(f"{error} It cannot be compared.") from error
    answer = mask.lifted(said.text.strip())
    right = not amount or amount in [quantity.amount for quantity in quantities(answer, day)]
    if verdict and right:
        first_sentence = answer.partition(".")[0]
        right = stated([verdict], first_sentence) == {(verdict.name, wanted[0].results[0][verdict.name])}
    return Bare(answer, right)


def _amount(ruling: Ruling, *, has_verdict: bool) -> Value:
    """The premium, or what a calculation comes to. A limit that stands beside a verdict is not asked for."""
    result = ruling.results[0]
    if any(line.kind == "base" for line in ruling.lines):
        return result["total"]
    return list(result.values())[-1] if ruling.lines or not has_verdict else None


def _passages(desk: Desk, case: Labelled) -> Sequence[str]:
    """The passages that the model is given to answer from.

    They include the customer's records, so that it lacks nothing but the rules and the rates.
    """
    context, customer_id = desk.context, case.subject.customer_id
    hits = context.store.library.search(" ".join(case.messages), customer_id=customer_id, k=PASSAGES)
    found = [f"{hit.title}, {hit.section}: {hit.text}" for hit in hits]
    if customer_id:
        figures = Figures(desk.phrasebook.phrases(None), None, context.rulebook.settings.currency)
        found.append(as_text(profile(Composer(context.rulebook, figures), context.store.records.history(customer_id))))
    return found
