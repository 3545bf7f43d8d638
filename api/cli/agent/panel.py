"""`rulebound panel` has model personas argue a case, and prints or saves the transcript."""

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click

from agents.llm.settings import HOW_TO_SET, model_settings
from agents.panel.discussion import MOST_ROUNDS, Brief, Discussion
from agents.panel.personas import read_personas
from agents.panel.shelf import Reach
from agents.panel.transcript import Goal, Transcript
from api.cli.analyst.rules.trial import fact_pairs
from api.cli.desk import desk_on_files
from api.cli.options import FOUND_FAULTS, PATH, on_workspace, warn
from api.reports.panel import FORMS
from engine.errors import InputError

_ADDRESSES = ("RULEBOUND_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL", "AZURE_OPENAI_ENDPOINT")
_BY_SUFFIX = {".html": "html", ".json": "json"}


@click.command("panel")
@click.option("--prompt", required=True, metavar="TEXT", help="The case. Facts are read from it, as in chat.")
@click.option("--personas-file", type=PATH, required=True, metavar="FILE")
@click.option(
    "--rounds", type=click.IntRange(0, MOST_ROUNDS), default=2, show_default=True, help="Before the goal round."
)
@click.option(
    "--goal-round", type=click.Choice(get_args(Goal), case_sensitive=False), default="decision", show_default=True
)
@click.option(
    "--output", type=click.Choice(list(FORMS), case_sensitive=False), help="By default as --save-to ends, or markdown."
)
@click.option("--save-to", type=PATH, metavar="FILE", help="It is written anew after each message.")
@click.option("--model", metavar="NAME", help="For every persona, in place of its own.")
@click.option("--seed", type=int, help="Repeats who speaks in which round.")
@click.option("--fact", "facts", multiple=True, metavar="FACT=VALUE", help="Overrides what the prompt says.")
@click.option("--ruling", metavar="ID", help="A referred ruling, whose facts are the case.")
@on_workspace
def command(
    personas_file: Path, save_to: Path | None, model: str | None, workspace: Path, json: bool, **given: Any
) -> None:
    """Have model personas argue a case. Eligibility and price come from the rules, whatever they say."""
    personas = [one.model_copy(update={"model": model or one.model}) for one in read_personas(personas_file)]
    settings = model_settings({**os.environ, "RULEBOUND_MODEL": "any"})
    if not settings or not any(map(os.environ.get, _ADDRESSES)):
        raise InputError(f"A panel needs a model. {HOW_TO_SET}")
    write = FORMS[given["output"] or _default_form(save_to, json=json)]
    hosts = os.environ.get("RULEBOUND_PANEL_HOSTS", "").lower().replace(",", " ").split()
    reach = Reach([*personas_file.resolve().parents[:3], workspace, Path.cwd()], hosts)

    def keep(transcript: Transcript) -> None:
        if save_to:
            save_to.parent.mkdir(parents=True, exist_ok=True)
            save_to.write_text(write(transcript), encoding="utf-8")
        if transcript.status == "running" and transcript.messages:
            last = transcript.messages[-1]
            warn(f"Round {last.round}: {last.persona} {'failed' if last.error else 'spoke'}.")

    with desk_on_files(workspace) as desk:
        facts = desk.context.rulebook.vocabulary.read(fact_pairs(given["facts"]))
        brief = Brief(
            given["prompt"],
            personas,
            reach,
            given["rounds"],
            given["goal_round"],
            given["seed"],
            facts,
            given["ruling"],
        )
        discussion = Discussion(desk, brief, replace(settings, name=os.environ.get("RULEBOUND_MODEL", "")))
        transcript = discussion.transcript
        keep(transcript)
        try:
            discussion.run(keep)
        finally:
            if json:
                click.echo(FORMS["json"](transcript), nl=False)
            elif save_to:
                click.echo(f"{transcript.outcome.headline}\nWrote {save_to}.")
            else:
                click.echo(write(transcript), nl=False)
    warn(*transcript.notes)
    if transcript.status != "done":
        sys.exit(FOUND_FAULTS)


def _default_form(save_to: Path | None, *, json: bool) -> str:
    """The format of the transcript where --output names none."""
    if json:
        return "json"
    return _BY_SUFFIX.get(save_to.suffix.lower(), "markdown") if save_to else "markdown"
