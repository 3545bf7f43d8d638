"""`rulebound fit` fits a scorecard to past outcomes, and writes it as rules for review."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from agents.analysis.learning.fitting import Choices
from agents.analysis.learning.sample import customers_source, file_source
from agents.authoring.learning.scores import Wanted, fitted_score
from agents.authoring.reverting import write_or_remove
from agents.authoring.studio.bench import Bench, saved_contents
from api.cli.opened import opened
from api.cli.options import PATH, counted, on_workspace, tell
from api.cli.publisher.impact_text import table
from api.reports.render import render
from engine.errors import InputError


@click.command("fit")
@click.argument("file", type=PATH, required=False)
@click.option("--customers", is_flag=True, help="Fit on the stored customers, in place of a file.")
@click.option("--target", required=True, metavar="COLUMN", help="The column that says what happened.")
@click.option("--name", required=True, metavar="NAME", help="The name of the decision to write.")
@click.option("--outcome", metavar="VALUE", help="The value to predict. By default yes, or else the rarer of two.")
@click.option("--include", multiple=True, metavar="COLUMN", help="Use this column though it is protected or suspect.")
@click.option("--exclude", multiple=True, metavar="COLUMN", help="Do not use this column.")
@click.option("--by", multiple=True, metavar="COLUMN", help="Also report the results by this column.")
@click.option("--against", metavar="DECISION", help="Compare the score with this decision.")
@click.option("--report", type=PATH, metavar="FILE", help="Where to write the report. By default reports/NAME.html.")
@click.option("--force", is_flag=True, help="Replace an earlier fit of this name.")
@on_workspace
def command(
    file: Path | None,
    customers: bool,
    target: str,
    name: str,
    outcome: str | None,
    against: str | None,
    report: Path | None,
    force: bool,
    workspace: Path,
    json: bool,
    **choices: tuple[str, ...],
) -> None:
    """Fit a scorecard that predicts a column of FILE, and write its facts, rules, scenarios and report."""
    if (file is not None) == customers:
        raise InputError("Give either a file or --customers.")
    bench = Bench(workspace, saved_contents(workspace), {})
    if file:
        source = file_source(file.name, file.read_bytes(), bench.rulebook.settings.decimal_mark)
    else:
        with opened(workspace) as store:
            source = customers_source(store)
    score = fitted_score(bench, source, Wanted(name, target, outcome, Choices(**choices), against, force))
    found, report = score.to_json(), report or workspace / "reports" / f"{name}.html"
    write_or_remove(report, render("fit.html", **found).encode())
    for path, content in score.files.items():
        write_or_remove(workspace / path, content)
    tell("\n".join(_lines(found, report)), found | {"report": str(report)}, json=json)


def _lines(found: Mapping[str, Any], report: Path) -> Iterator[str]:
    rows, columns = found["rows"], found["columns"]
    yield "{name} gives the probability that {target} is {outcome}, as it is in {rate:.1%} of the rows.".format_map(
        found
    )
    yield f"Its scorecard has {found['scorecard_rows']} rows, on {', '.join(one['column'] for one in columns)}."
    if rows["skipped"]:
        yield f"Skipped {counted(rows['skipped'], 'row')} with no answer, or that could not be read."
    for one in (one for one in columns if one["unreadable"]):
        yield f"In {one['column']}, {counted(one['unreadable'], 'cell')} could not be read, and counted as missing."
    yield f"AUC on {rows['held_out']:,} held-out rows"
    yield from table(
        [(one["name"], f"{one['auc']:.3f}" if one["auc"] else "-", one["remark"]) for one in found["rankings"]]
    )
    reasons = dict.fromkeys(one["because"] for one in found["left_out"])
    if reasons:
        yield "Left out"
    for because in reasons:
        yield f"  {', '.join(one['column'] for one in found['left_out'] if one['because'] == because)}: {because}"
    yield f"Wrote {', '.join(found['files'])}."
    yield f'Read {report} and the rules. To publish them, remove each line "unreviewed: yes".'
