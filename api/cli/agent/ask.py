"""`rulebound ask` puts one message to chat, and prints the answer."""

import os
from pathlib import Path

import click

from agents.chat.chat import Message, chat
from agents.llm.settings import model_settings
from agents.tools.rulings.cases import Subject
from api.cli.desk import desk_on_files
from api.cli.options import on_workspace, print_json, warn


@click.command("ask")
@click.argument("text")
@click.option("--customer", metavar="ID", help="Whose records supply facts.")
@click.option("--conversation", metavar="ID", help="Carry on, or start, this conversation.")
@click.option("--locale", metavar="NAME", help="The language of the answer, such as fr.")
@on_workspace
def command(
    text: str, customer: str | None, conversation: str | None, locale: str | None, workspace: Path, json: bool
) -> None:
    """Ask a question, as a contact-centre agent would in chat."""
    with desk_on_files(workspace) as desk:
        reply = chat(desk, Message(text, conversation, Subject(customer), locale=locale), model_settings(os.environ))
    if json:
        return print_json(reply.to_json())
    click.echo(reply.answer + (f"\n\nDraft reply, written by the model:\n{reply.draft}" if reply.draft else ""))
    if reply.status == "needs_facts" and not conversation:
        warn(f"To answer, add: --conversation {reply.conversation_id}")
    return None
