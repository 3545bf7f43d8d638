"""The command line: a file for each verb. Each imports what it needs when it runs, so that `decide` starts fast."""

import os
import sys

import typer

from api.cli import ask, check, decide, export, import_, ingest, init, publish, quote, search, serve, test
from api.cli.options import BAD_INPUT
from engine.errors import RuleboundError


def build() -> typer.Typer:
    app = typer.Typer(
        help="A decision service for insurers: no answer without a ruling.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    serving = (init.init, serve.serve, ask.ask, import_.import_, ingest.ingest, search.search)
    authoring = (decide.decide, quote.quote, check.check, test.test, export.export, publish.publish)
    for command in (*serving, *authoring):
        app.command(command.__name__.rstrip("_"))(command)
    return app


def main() -> None:
    try:
        build()()
    except RuleboundError as error:
        typer.echo(str(error), err=True)
        sys.exit(BAD_INPUT)
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        typer.echo(f"{error.filename or 'rulebound'}: {error.strerror or error}", err=True)
        sys.exit(BAD_INPUT)
