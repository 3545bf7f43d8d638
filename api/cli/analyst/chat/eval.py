"""`rulebound eval` measures chat on labelled messages and calls, or search on marked questions."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from agents.analysis.evaluation.battery import battery_files, read_battery
from agents.analysis.evaluation.conversations import Caller, Exchange, ModelFor, apart, report
from agents.chat.chat import Mode
from agents.chat.desk import Desk
from agents.llm.settings import HOW_TO_SET, ModelSettings, model_settings
from api.cli.analyst.chat.eval_search import evaluate_search
from api.cli.desk import desk_on_files
from api.cli.options import FOUND_FAULTS, PATH, counted, on_workspace, print_json
from engine.errors import InputError
from engine.facts.values import Json
from engine.settings import Trust

if TYPE_CHECKING:
    from agents.analysis.evaluation.without_rules import Bare

_FAULTS = {
    "wrong": "a wrong verdict, price or action",
    "intent": "the wrong intent",
    "asked": "a question, though the message holds all its facts",
    "condition": "a condition that is false",
    "missed": "neither the answer nor a question",
}
_SHARES = (
    ("right intent", "right_intent", "cases"),
    ("wrong verdict, price or action", "wrong", "cases"),
    ("whole cases settled at once", "settled", "complete"),
    ("settled with at most one yes", "settled_with_one_yes", "complete"),
    ("conditions that were false", "false_conditions", "conditions"),
)
_READERS = ("labelled", "wrong-fact", "omit-fact", "drop-item", "swap-numbers", "wrong-topic")


@click.command("eval")
@click.argument("files", type=PATH, nargs=-1, metavar="[FILE]...")
@click.option("--without-rules", is_flag=True, help="Also ask the bare model, with retrieval, and show both answers.")
@click.option("--mode", type=click.Choice(get_args(Mode)), default="auto", help="As in POST /v1/chat.")
@click.option("--reader", type=click.Choice(_READERS), help="Use a scripted model that reads as labelled, or misreads.")
@click.option("--trust", type=click.Choice(get_args(Trust)), help="In place of chat.trust in the settings.")
@click.option("-k", default=5, metavar="N", help="For search: how many results may hold the answering page.")
@on_workspace
def command(
    files: Sequence[Path],
    without_rules: bool,
    mode: Mode,
    reader: str | None,
    trust: Trust | None,
    k: int,
    workspace: Path,
    json: bool,
) -> None:
    """Measure chat on a battery of labelled messages and calls: the files that are named, or those in evals/.

    A .json FILE, a list of {"question", "document", "pages"}, measures search instead.
    """
    if any(file.suffix.lower() == ".json" for file in files):
        if len(files) > 1 or without_rules:
            raise InputError("A .json file measures search. Give it by itself.")
        return evaluate_search(files[0], k, workspace, json=json)
    model = model_settings(os.environ)
    if not model and (without_rules or (mode == "agent" and not reader)):
        raise InputError(f"That needs a model. {HOW_TO_SET}")
    with desk_on_files(workspace) as real, apart(replace(real, own_trust=trust)) as desk:
        files = files or battery_files(workspace)
        battery = read_battery(files, desk.context.rulebook)
        desk.prepare()
        caller = Caller(desk, _scripted(reader, desk) if reader else lambda _: model, mode)
        exchanges = list(map(caller.converse, battery.cases))
        calls = list(map(caller.call, battery.calls))
        pairs = _beside_the_bare_model(desk, exchanges, model) if model and without_rules else None
    return _print_results(exchanges, calls, pairs, json=json)


def _print_results(
    exchanges: Sequence[Exchange],
    calls: Sequence[Sequence[Exchange]],
    pairs: Sequence[tuple[Exchange, "Bare"]] | None,
    *,
    json: bool,
) -> None:
    """Prints the faults and the figures, and exits with a failure if any answer was wrong."""
    faults = [one for one in exchanges if one.fault] + [one for turns in calls for one in turns if one.is_wrong]
    figures = report(exchanges, calls)
    if json:
        chat = figures | {"faults": list(map(_fault_json, faults))}
        print_json({"chat": chat} | ({} if pairs is None else {"without_rules": _pairs_json(pairs)}))
    else:
        click.echo("\n".join([*map(_fault, faults), *_summary(figures)]))
        if pairs is not None:
            _side_by_side(pairs)
    if any(one.is_wrong for one in faults):
        sys.exit(FOUND_FAULTS)


def _scripted(reader: str, desk: Desk) -> ModelFor:
    from agents.analysis.evaluation.scripted import scripted_model  # LangChain takes seconds to import.

    return lambda case: scripted_model(reader, case, desk.router.topics)


def _beside_the_bare_model(
    desk: Desk, exchanges: Sequence[Exchange], model: ModelSettings
) -> list[tuple[Exchange, "Bare"]]:
    from agents.analysis.evaluation.without_rules import without_rules  # LangChain takes seconds to import.

    return [(exchange, bare) for exchange in exchanges if (bare := without_rules(desk, exchange.case, model))]


def _fault(exchange: Exchange) -> str:
    said = "".join(f"  > {message}\n" for message in exchange.case.messages)
    intents = "" if exchange.right_intent else f" ({exchange.reply.intent}, not {exchange.case.intent})"
    return f"{exchange.case.at}: {_FAULTS[exchange.fault or '']}{intents}\n{said}  {exchange.reply.opening}\n"


def _fault_json(exchange: Exchange) -> Json:
    case, reply = exchange.case, exchange.reply
    return {
        "location": case.at,
        "fault": exchange.fault,
        "say": case.messages,
        "intent": reply.intent,
        "answer": reply.answer,
    }


def _share(part: Json, whole: Json) -> str:
    assert isinstance(part, int) and isinstance(whole, int)
    return f"{part:>5} of {whole:<5}" + (f"{part / whole:>7.1%}" if whole else "")


def _summary(figures: Mapping[str, Any]) -> Iterator[str]:
    kinds = figures["kinds"] if len(figures["kinds"]) > 1 else {}
    sections = [*kinds.items(), ("all", figures)] if figures["cases"] else []
    for kind, own in sections:
        if kinds:
            yield f"{kind.capitalize()}:"
        yield from (f"{label:<32}{_share(own[part], own[whole])}" for label, part, whole in _SHARES)
    if figures["calls"]:
        yield f"{'calls with a wrong firm answer':<32}{_share(figures['wrong_calls'], figures['calls'])}"
    if figures["cases"]:
        yield f"Median: {figures['median_intent_ms']} ms for the intent, {figures['median_ms']} ms for the answer."


def _pairs_json(pairs: Sequence[tuple[Exchange, "Bare"]]) -> dict[str, Json]:
    return {
        "questions": len(pairs),
        "right_with_rules": sum(exchange.judgement.result == "settled" for exchange, _ in pairs),
        "wrong_with_rules": sum(exchange.judgement.result == "wrong" for exchange, _ in pairs),
        "right_without_rules": sum(bare.right for _, bare in pairs),
        "answers": [
            {
                "say": exchange.case.messages,
                "with_rules": exchange.reply.answer,
                "result": exchange.judgement.result,
                "without_rules": bare.answer,
                "right": bare.right,
            }
            for exchange, bare in pairs
        ],
    }


def _side_by_side(pairs: Sequence[tuple[Exchange, "Bare"]]) -> None:
    table = Table("message", "with rules", "without rules", show_lines=True)
    for exchange, bare in pairs:
        ours = f"{exchange.judgement.result.replace('settled', 'right').upper()}: {exchange.reply.opening}"
        theirs = f"{'RIGHT' if bare.right else 'WRONG'}: {bare.answer[:400]}"
        table.add_row(*map(Text, ["\n".join(exchange.case.messages), ours, theirs]))
    Console().print(table)
    figures = _pairs_json(pairs)
    click.echo(f"{counted(len(pairs), 'question')} with one right verdict or price.")
    click.echo(f"right with rules               {_share(figures['right_with_rules'], len(pairs))}")
    click.echo(f"wrong with rules               {_share(figures['wrong_with_rules'], len(pairs))}")
    click.echo(f"right without rules            {_share(figures['right_without_rules'], len(pairs))}")
