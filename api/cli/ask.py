"""rulebound ask"""

import os
from contextlib import suppress
from pathlib import Path

import click

from agents.agent.settings import model_settings
from agents.chat.chat import Message, chat
from agents.router.router import Router
from agents.tools.cases import Subject
from agents.tools.context import Context
from agents.tools.seed import seed_records
from api.cli.import_ import import_warnings
from api.cli.opened import index_policies, opened
from api.cli.options import on_workspace, print_json, warn
from engine.errors import UnavailableError
from engine.reading.assembly import read_rulebook
from engine.reading.files import RuleFiles


@click.command("ask")
@click.argument("text")
@click.option("--customer", metavar="ID", help="Whose records supply facts.")
@click.option("--conversation", metavar="ID", help="Carry on, or start, this conversation.")
@on_workspace
def command(text: str, customer: str | None, conversation: str | None, workspace: Path, json: bool) -> None:
    """Ask a question, as a contact-centre agent would in chat."""
    rulebook = read_rulebook(RuleFiles.in_folder(workspace))
    with opened(workspace) as store:
        context = Context(rulebook, store)
        warn(*import_warnings(seed_records(context)))
        with suppress(UnavailableError):  # Another command has the index. Rulings do not need it.
            warn(*index_policies(store))
        message = Message(text, conversation, Subject(customer))
        reply = chat(context, Router(rulebook, store.library.embed), message, model_settings(os.environ))
    if json:
        return print_json(reply.to_json())
    click.echo(reply.answer + (f"\n\nDraft reply, written by the model:\n{reply.draft}" if reply.draft else ""))
    if reply.status == "needs_facts" and not conversation:
        warn(f"To answer, add: --conversation {reply.conversation_id}")
    return None
