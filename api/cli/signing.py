"""Who made a change from the command line, and why."""

import getpass

import click

from api.cli.options import Verb
from datamgr.rulebooks.store import Signature
from datamgr.store import Store


def signed(verb: Verb) -> Verb:
    """Adds --author and --note to a command."""
    author = click.option("--author", envvar="RULEBOUND_AUTHOR", metavar="NAME", help="By default, your login name.")
    return author(click.option("--note", metavar="TEXT", help="Why, for the history.")(verb))


def signature(note: str | None, author: str | None = None) -> Signature:
    return Signature(author or login_name(), note, login_name())


def note_change(store: Store, what: str) -> None:
    """Records in the log of changes that the logged-in user did this."""
    store.changes.note(login_name(), what)


def login_name() -> str | None:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return None
