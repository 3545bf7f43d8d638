"""`rulebound keys` makes, lists and revokes API keys."""

from pathlib import Path

import click

from api.cli.opened import opened
from api.cli.options import on_workspace, tell, warn
from api.cli.signing import note_change
from datamgr.access.keys import ROLES, Role


@click.group("keys")
def command() -> None:
    """Make, list and revoke API keys. From the first key on, every caller needs one."""


@command.command()
@click.argument("name")
@click.option("--role", "roles", type=click.Choice(ROLES, case_sensitive=False), multiple=True, required=True)
@on_workspace
def create(name: str, roles: tuple[Role, ...], workspace: Path, json: bool) -> None:
    """Make a key for a person or a program. Rulings and changes record its NAME."""
    with opened(workspace) as store:
        key = store.keys.create(name, roles)
        note_change(store, f"keys create {name}: {', '.join(roles)}")
    tell(key, {"name": name, "roles": roles, "key": key}, json=json)
    warn("Keep it now: only its digest is stored.")


@command.command("list")
@on_workspace
def list_keys(workspace: Path, json: bool) -> None:
    """List the keys, without their secrets."""
    with opened(workspace) as store:
        keys = store.keys.all()
    lines = []
    for key in keys:
        revoked = "  revoked" if key.revoked_at else ""
        lines.append(f"{key.name}  {', '.join(key.roles)}  made {key.made_at:%Y-%m-%d}{revoked}")
    listed = [key.model_dump(mode="json", exclude={"digest"}) for key in keys]
    tell("\n".join(lines) or "There are no keys, so only this machine is served.", {"keys": listed}, json=json)


@command.command()
@click.argument("name")
@on_workspace
def revoke(name: str, workspace: Path, json: bool) -> None:
    """End a key, and its sign-ins to the console. Running servers refuse it within a second."""
    with opened(workspace) as store:
        store.keys.revoke(name)
        note_change(store, f"keys revoke {name}")
    tell(f"Revoked {name}.", {"revoked": name}, json=json)
