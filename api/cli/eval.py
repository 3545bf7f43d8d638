"""rulebound eval"""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from agents.agent.settings import HOW_TO_SET, model_settings
from agents.chat.chat import Mode
from agents.evaluation.battery import FOLDER, read_battery
from agents.evaluation.conversations import Exchange, apart, converse, summary
from api.cli.desk import desk_on_files
from api.cli.eval_search import evaluate_search
from api.cli.options import FOUND_FAULTS, PATH, counted, on_workspace, print_json
from engine.errors import InputError
from engine.facts.values import Json
from engine.reading.files import files_below

if TYPE_CHECKING:
    from agents.evaluation.without_rules import Bare

_FAULTS = {
    "wrong": "a wrong verdict, price or action",
    "intent": "the wrong intent",
    "asked": "a question, though the message holds all its facts",
    "missed": "neither the answer nor a question",
}


@click.command("eval")
@click.argument("files", type=PATH, nargs=-1, metavar="[FILE]...")
@click.option("--without-rules", is_flag=True, help="Also ask the bare model, with retrieval, and show both answers.")
@click.option("--mode", type=click.Choice(get_args(Mode)), default="auto", help="As in POST /v1/chat.")
@click.option("-k", default=5, metavar="N", help="For search: how many results may hold the answering page.")
@on_workspace
def command(files: Sequence[Path], without_rules: bool, mode: Mode, k: int, workspace: Path, json: bool) -> None:
    """Measure chat on a battery of labelled messages: the YAML files that are named, or those in evals/.

    A .json FILE, a list of {"question", "document", "pages"}, measures search instead.
    """
    if any(file.suffix.lower() == ".json" for file in files):
        if len(files) > 1 or without_rules:
            raise InputError("A .json file measures search. Give it by itself.")
        return evaluate_search(files[0], k, workspace, json=json)
    model = model_settings(os.environ)
    if not model and (without_rules or mode == "agent"):
        raise InputError(f"That needs a model. {HOW_TO_SET}")
    with desk_on_files(workspace) as real, apart(real) as desk:
        cases = read_battery(files or files_below(workspace, FOLDER, {".yaml", ".yml"}), desk.context.rulebook)
        desk.router.prepare()
        exchanges = [converse(desk, case, model, mode) for case in cases]
        pairs = []
        if model and without_rules:
            from agents.evaluation.without_rules import without_rules as ask_bare  # LangChain takes seconds to import.

            pairs = [(exchange, bare) for exchange in exchanges if (bare := ask_bare(desk, exchange.case, model))]
    figures = summary(exchanges)
    if json:
        faults = [_fault_json(exchange) for exchange in exchanges if exchange.fault]
        print_json(
            {"chat": figures | {"faults": faults}} | ({"without_rules": _pairs_json(pairs)} if without_rules else {})
        )
    else:
        click.echo("\n".join([*(_fault(exchange) for exchange in exchanges if exchange.fault), *_summary(figures)]))
        if without_rules:
            _side_by_side(pairs)
    return sys.exit(FOUND_FAULTS) if figures["wrong"] else None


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


def _summary(figures: Mapping[str, Json]) -> Iterator[str]:
    yield f"right intent                   {_share(figures['right_intent'], figures['cases'])}"
    yield f"wrong verdict, price or action {_share(figures['wrong'], figures['cases'])}"
    yield f"whole cases settled at once    {_share(figures['settled'], figures['complete'])}"
    yield f"whole cases met by a question  {_share(figures['asked'], figures['complete'])}"
    yield f"Median: {figures['median_intent_ms']} ms for the intent, {figures['median_ms']} ms for the answer."


def _pairs_json(pairs: Sequence[tuple[Exchange, "Bare"]]) -> dict[str, Json]:
    return {
        "questions": len(pairs),
        "right_with_rules": sum(exchange.judgement.result == "settled" for exchange, _ in pairs),
        "wrong_with_rules": sum(exchange.judgement.result == "wrong" for exchange, _ in pairs),
        "right_without_rules": sum(bare.right for _, bare in pairs),
        "answers": [
            {
                "say": o.case.messages,
                "with_rules": o.reply.answer,
                "result": o.judgement.result,
                "without_rules": bare.answer,
                "right": bare.right,
            }
            for o, bare in pairs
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
