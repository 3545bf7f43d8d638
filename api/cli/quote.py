"""rulebound quote"""

from typing import Annotated

import typer

from api.cli.options import HERE, AsOfOption, BatchOption, ExplainOption, FactsArgument, JsonOption, WorkspaceOption


def quote(
    name: Annotated[str, typer.Argument(metavar="PRODUCT", help="The product.")],
    facts: FactsArgument = None,
    as_of: AsOfOption = None,
    explain: ExplainOption = False,
    batch: BatchOption = None,
    workspace: WorkspaceOption = HERE,
    json: JsonOption = False,
) -> None:
    """Price a product from its workbook as it is. A trial is not logged."""
    from api.cli.trial import Trial

    Trial(workspace, "product", name, facts or [], as_of, explain=explain, json=json).run(batch)
