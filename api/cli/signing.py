"""Who made a change of the live rulebook from the command line, and why."""

import getpass

import click

from api.cli.options import Verb
from datamgr.rulebooks import Signature


def signed(verb: Verb) -> Verb:
    author = click.option("--author", envvar="RULEBOUND_AUTHOR", metavar="NAME", help="By default, your login name.")
    return author(click.option("--note", metavar="TEXT", help="Why, for the history.")(verb))


def signature(note: str | None, author: str | None = None) -> Signature:
    return Signature(author or login_name(), note, login_name())


def login_name() -> str | None:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return None
