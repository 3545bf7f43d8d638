"""`rulebound draft` writes rules, facts and scenarios from a policy wording."""

import os
import textwrap
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import click

from agents.authoring.drafting.drafting import Drafted
from agents.authoring.drafting.versions import ClauseChange
from agents.authoring.drafting.workspace import draft_into_workspace
from agents.authoring.drafting.writer import writer_for
from agents.authoring.studio.bench import Bench, saved_contents
from agents.llm.settings import model_settings
from api.cli.opened import opened
from api.cli.options import counted, on_workspace, tell, warn
from datamgr.state import has_store


@click.command("draft")
@click.argument("document")
@click.option("--product", required=True, metavar="NAME", help="The product that the wording is for.")
@click.option("--replaces", metavar="NAME", help="The document of policies/ of which this file is a new version.")
@click.option("--no-model", is_flag=True, help="Use no language model, even if one is set.")
@on_workspace
def command(document: str, product: str, replaces: str | None, no_model: bool, workspace: Path, json: bool) -> None:
    """Draft a rule for each cover, exclusion, waiting period and limit of a wording that no rule cites.

    DOCUMENT is a file, which is copied into policies/, or the name of a document that is there already.
    """
    model = None if no_model else model_settings(os.environ)
    with ExitStack() as stack:
        store = stack.enter_context(opened(workspace)) if model or has_store(workspace, os.environ) else None
        bench = Bench(workspace, saved_contents(workspace), store.rulebooks.published_clauses() if store else {})
        writer = writer_for(store, model) if store and model else None
        live = store.rulebooks.live_rulebook() if store else None
        drafted = draft_into_workspace(
            bench, document, product, replaces=replaces, live=live, writer=writer, progress=_show_progress
        )
    tell("\n".join(_report(drafted)), drafted.to_json(), json=json)


def _show_progress(done: int, clauses: int, cost: str) -> None:
    warn(f"{done} of {counted(clauses, 'clause')}: {cost}.")


def _report(drafted: Drafted) -> Iterator[str]:
    for title, lines in (
        ("What the new version changes", [line for change in drafted.changes for line in _change(change)]),
        ("Look closely at", list(map(str, drafted.doubts))),
        ("No rule was drafted for", list(map(str, drafted.left_out))),
        ("Written", sorted(path for path, content in drafted.files.items() if content is not None)),
    ):
        yield from (title, *(f"  {line}" for line in lines)) if lines else ()
    if not drafted.files:
        yield f"Nothing more could be drafted from {drafted.document}."
        return
    counts = f"{counted(drafted.rules, 'rule')} and {counted(drafted.scenarios, 'scenario')}"
    yield f"Drafted {counts} from {drafted.document}. Try them with: rulebound decide {drafted.decision}"
    yield 'They are unreviewed. Run `rulebound serve`, and accept each under "Drafted rules" in the studio.'


def _change(change: ClauseChange) -> Iterator[str]:
    is_elsewhere = change.now not in (None, change.source)
    yield f"{change.source} was {change.kind}{f', and is now {change.now}' * is_elsewhere}."
    if change.kind == "changed":
        yield f"  {change.difference}"
    if change.rules:
        yield f"  Rules: {', '.join('.'.join(rule) for rule in change.rules)}"
    if change.scenarios:
        yield f"  Scenarios: {textwrap.shorten('; '.join(change.scenarios), 300)}"
