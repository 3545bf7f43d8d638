"""The command line: a file for each verb. Only the verb that runs is imported, so that `decide` starts fast."""

import gc
import io
import os
import sys
from collections.abc import Mapping
from importlib import import_module
from keyword import iskeyword
from typing import NamedTuple

import click

from api.cli.options import BAD_INPUT, warn
from engine.errors import RuleboundError, nearest


class Section(NamedTuple):
    """The commands of one kind of user, which `--help` lists together."""

    title: str
    package: str
    verbs: Mapping[str, str]


SECTIONS = (
    Section(
        "Rules",
        "analyst.rules",
        {
            "check": "Find mistakes, gaps, overlaps, dead rules and drift.",
            "test": "Run the scenarios, and list the rules that none pins.",
            "decide": "Try a decision on the rule files as they are.",
            "quote": "Price a product from its workbook as it is.",
            "export": "Write a decision as a sheet, as YAML or as DMN.",
            "import-rules": "Take the tables out of an OpenL, Drools, Camunda or plain sheet.",
            "draft": "Draft rules and scenarios from a policy wording, for review.",
            "uncited": "List the cover and exclusion clauses that no rule cites.",
        },
    ),
    Section(
        "Learning from data",
        "analyst.learning",
        {
            "fit": "Fit a scorecard to past outcomes, and write it as rules for review.",
            "learn": "Estimate how often each offer is accepted, and propose new propensities.",
        },
    ),
    Section(
        "Releases",
        "publisher",
        {
            "diff": "Show the cases whose ruling changes, and the effect on a population.",
            "publish": "Make the rule files live, if they pass check and test.",
            "challenger": "Report on the challenger, promote it or stop it.",
            "rollback": "Make the rulebook before this one live again.",
            "revert": "Make the rule files those of the live rulebook.",
            "rulebooks": "List what has been published, by whom and why.",
        },
    ),
    Section(
        "Documents",
        "analyst.documents",
        {
            "ingest": "Read documents into the search index.",
            "documents": "List, correct or delete ingested documents.",
            "outline": "Show a document's tree of sections.",
            "search": "Find passages of the documents.",
            "tables": "Review and approve the tables found in a document.",
        },
    ),
    Section(
        "Calls",
        "agent",
        {
            "ask": "Ask a question, as a contact-centre agent would in chat.",
            "panel": "Have model personas argue a referred case, bound by the rules.",
        },
    ),
    Section(
        "The quality of chat",
        "analyst.chat",
        {
            "eval": "Measure chat on a battery of messages, or search on marked questions.",
            "feedback": "Show what users said of answers, and review chat's proposed examples.",
        },
    ),
    Section(
        "Customers",
        "crm",
        {
            "import": "Store customers, policies, claims or events from a file.",
            "score": "Choose the next best action for many customers.",
            "customer": "Export or erase all that is stored about a customer.",
        },
    ),
    Section(
        "Audit",
        "auditor",
        {
            "log": "Search, export or verify the log of rulings.",
            "replay": "Make logged rulings again, and compare.",
            "changes": "List who changed records, documents, the draft and keys.",
        },
    ),
    Section(
        "Running the service",
        "operator",
        {
            "init": "Make a workspace that holds the starter, a fictional insurer.",
            "serve": "Serve the published rulebook over HTTP.",
            "mcp": "Offer the tools to an MCP client, on standard input and output.",
            "keys": "Make, list and revoke API keys.",
            "backup": "Write the workspace and all that is stored to one file.",
            "restore": "Fill a new workspace or database from a backup.",
        },
    ),
)
VERBS = {verb: section for section in SECTIONS for verb in section.verbs}


class _Verbs(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in VERBS:
            raise click.UsageError(f'There is no command "{cmd_name}".{nearest(cmd_name, VERBS)}', ctx)
        module = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name.replace("-", "_")
        command: click.Command = import_module(f"api.cli.{VERBS[cmd_name].package}.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for section in SECTIONS:
            with formatter.section(section.title):
                formatter.write_dl(list(section.verbs.items()))


def main() -> None:
    gc.set_threshold(20_000)  # Proofs and batches make many small objects, which the default would walk far too often.
    # Our matrices are small. On a busy machine, numpy's threads wait for each other ten times as long as they work.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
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
