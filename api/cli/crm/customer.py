"""`rulebound customer` exports or erases all that is stored about one customer."""

from pathlib import Path

import click

from api.cli.opened import opened
from api.cli.options import on_workspace, print_json, tell
from api.cli.signing import note_change
from datamgr.personal import erase as erase_customer
from datamgr.personal import personal_data


@click.command("customer")
@click.argument("customer_id", metavar="ID")
@click.option("--erase", is_flag=True, help="Erase it all, for good. The log's seals still hold.")
@on_workspace
def command(customer_id: str, erase: bool, workspace: Path, json: bool) -> None:
    """Print all that is stored about a customer, as JSON."""
    with opened(workspace) as store:
        if not erase:
            return print_json(personal_data(store, customer_id))
        counts = erase_customer(store, customer_id)
        note_change(store, f"customer {customer_id} --erase")
        store.chain.seal()
    told = ", ".join(f"{name} {count}" for name, count in counts.items() if count)
    return tell(f"Erased: {told}.", {"erased": counts}, json=json)
