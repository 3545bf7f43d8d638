"""Publishes the rules and indexes the policies on each save."""

from contextlib import AbstractContextManager
from pathlib import Path
from threading import Event

from watchfiles import watch

from agents.authoring.publishing import publish
from agents.tools.documents.policies import index_policies
from api.cli.operator.starting import reported
from api.cli.options import warn
from api.cli.signing import signature
from api.server.background import in_background
from datamgr.store import Store

_WATCHED = ("rules", "features", "policies")


def watching(store: Store) -> AbstractContextManager[None]:
    root = store.root.resolve()
    folders = [root / name for name in _WATCHED if (root / name).is_dir()]

    def follow(stop: Event) -> None:
        for changes in watch(*folders, stop_event=stop, step=200) if folders else ():
            in_policies = [Path(path).is_relative_to(root / "policies") for _, path in changes]
            with reported():
                if any(in_policies):
                    warn(*index_policies(store))
                if not all(in_policies):
                    warn(str(publish(store, signature("On a save."), on_purpose=False)))

    return in_background("watch", follow)
