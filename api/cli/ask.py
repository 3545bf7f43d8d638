"""rulebound ask"""

import os
from contextlib import suppress
from typing import Annotated

import typer

from api.cli.options import HERE, JsonOption, WorkspaceOption, print_json, warn
from engine.errors import UnavailableError


def ask(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="The message, in quotes.")],
    customer: Annotated[str | None, typer.Option(metavar="ID", help="Whose records supply facts.")] = None,
    conversation: Annotated[
        str | None, typer.Option(metavar="ID", help="Carry on, or start, this conversation.")
    ] = None,
    workspace: WorkspaceOption = HERE,
    json: JsonOption = False,
) -> None:
    """Ask a question, as a contact-centre agent would in chat."""
    from agents.agent.settings import model_settings
    from agents.chat.chat import Message, chat
    from agents.router.router import Router
    from agents.tools.cases import Subject
    from agents.tools.context import Context
    from agents.tools.seed import seed_records
    from api.cli.import_ import import_warnings
    from api.cli.opened import index_policies, opened
    from engine.reading.assembly import read_rulebook
    from engine.reading.files import RuleFiles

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
    typer.echo(reply.answer + (f"\n\nDraft reply, written by the model:\n{reply.draft}" if reply.draft else ""))
    if reply.status == "needs_facts" and not conversation:
        warn(f"To answer, add: --conversation {reply.conversation_id}")
    return None
