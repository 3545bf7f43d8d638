"""The command line: a file for each verb. Only the verb that runs is imported, so that `decide` starts fast."""

import gc
import io
import sys
from importlib import import_module

import click

from api.cli.options import BAD_INPUT, warn
from engine.errors import RuleboundError, nearest

VERBS = {
    "init": "Make a workspace that holds the starter, a fictional insurer.",
    "serve": "Serve the published rulebook over HTTP.",
    "ask": "Ask a question, as a contact-centre agent would in chat.",
    "import": "Store customers, policies, claims or events from a file.",
    "decide": "Try a decision on the rule files as they are.",
    "quote": "Price a product from its workbook as it is.",
    "check": "Find mistakes, gaps, overlaps, dead rules and drift.",
    "test": "Run the scenarios, and list the rules that none pins.",
    "export": "Write a decision as a sheet or as YAML.",
    "publish": "Make the rule files live, if they pass check and test.",
    "rollback": "Make the rulebook before this one live again.",
    "revert": "Make the rule files those of the live rulebook.",
    "rulebooks": "List what has been published, by whom and why.",
    "diff": "Show the cases whose ruling changes, and the effect on a population.",
    "challenger": "Report on the challenger, promote it or stop it.",
    "score": "Choose the next best action for many customers.",
    "log": "Search, export or verify the log of rulings.",
    "replay": "Make logged rulings again, and compare.",
    "customer": "Export or erase all that is stored about a customer.",
    "panel": "Have model personas argue a referred case, bound by the rules.",
    "keys": "Make, list and revoke API keys.",
    "changes": "List who changed records, documents, the draft and keys.",
    "backup": "Write the workspace and all that is stored to one file.",
    "restore": "Fill a new workspace or database from a backup.",
    "mcp": "Offer the tools to an MCP client, on standard input and output.",
    "ingest": "Read documents into the search index.",
    "search": "Find passages of the documents.",
    "eval": "Measure chat on a battery of messages, or search on marked questions.",
    "feedback": "Show what users said of answers, and review chat's proposed examples.",
    "outline": "Show a document's tree of sections.",
    "documents": "List, correct or delete ingested documents.",
    "tables": "Review and approve the tables found in a document.",
    "uncited": "List the cover and exclusion clauses that no rule cites.",
}


class _Verbs(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in VERBS:
            raise click.UsageError(f'There is no command "{cmd_name}".{nearest(cmd_name, VERBS)}', ctx)
        command: click.Command = import_module(f"api.cli.{'import_' if cmd_name == 'import' else cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(VERBS.items()))


def main() -> None:
    gc.set_threshold(20_000)  # Proofs and batches make many small objects, which the default would walk far too often.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # JSON is UTF-8, and answers hold ₹, whatever the locale is.
    verbs = _Verbs("rulebound", help="A decision service for insurers: no answer without a ruling.")
    try:
        click.version_option(package_name="rulebound")(verbs)()
    except RuleboundError as error:
        warn(str(error))
        sys.exit(BAD_INPUT)
    except OSError as error:
        warn(f"{error.filename or 'rulebound'}: {error.strerror or error}")
        sys.exit(BAD_INPUT)
