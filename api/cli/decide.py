"""rulebound decide"""

from typing import Annotated

import typer

from api.cli.options import HERE, AsOfOption, BatchOption, ExplainOption, FactsArgument, JsonOption, WorkspaceOption


def decide(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The decision.")],
    facts: FactsArgument = None,
    as_of: AsOfOption = None,
    explain: ExplainOption = False,
    batch: BatchOption = None,
    workspace: WorkspaceOption = HERE,
    json: JsonOption = False,
) -> None:
    """Try a decision on the rule files as they are. A trial is not logged."""
    from api.cli.trial import Trial

    Trial(workspace, "decision", name, facts or [], as_of, explain=explain, json=json).run(batch)
