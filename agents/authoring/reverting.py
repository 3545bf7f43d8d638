"""Compares rule files with the live rulebook's, and puts the live ones back into the workspace."""

from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from datamgr.rulebooks.store import Publication, Signature
from datamgr.state import STATE
from datamgr.store import Store
from engine.errors import InputError
from engine.loading.files import RuleFiles


class Reverted(NamedTuple):
    paths: list[str]
    kept_in: Path
    """The folder that holds the files as they were."""


def live_files(store: Store) -> Mapping[str, bytes]:
    return store.rulebooks.files(store.rulebooks.named("live")).contents


def differing(one: Mapping[str, bytes], other: Mapping[str, bytes]) -> list[str]:
    """The paths whose content differs between two sets of files."""
    return sorted(path for path in {*one, *other} if one.get(path) != other.get(path))


def brought_back(store: Store, files: Mapping[str, bytes]) -> dict[str, Publication]:
    """The files that would bring back a change that was rolled back, each with the release that made it."""
    found: dict[str, Publication] = {}
    for release in store.rulebooks.withdrawn():
        live, withdrawn = live_files(store), store.rulebooks.files(release.rulebook).contents
        changed_both_times = set(differing(live, withdrawn)) & set(differing(live, files))
        found |= dict.fromkeys(changed_both_times - found.keys(), release)
    return found


def revert(store: Store, signed: Signature) -> Reverted:
    """Makes the workspace's rule files the live rulebook's. The files that this replaces are kept."""
    publication = store.rulebooks.live()
    if publication is None:
        raise InputError("No rulebook is published. Run `rulebound publish`.")
    live, root = live_files(store), store.root
    elsewhere = {path: (root / path).read_bytes() for path in live if (root / path).is_file()}
    own = elsewhere | RuleFiles.in_folder(root).contents
    reverted = Reverted(differing(live, own), root / STATE / "reverted" / f"{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}")
    try:
        for path in reverted.paths:
            if path in own:
                write_or_remove(reverted.kept_in / path, own[path])
            write_or_remove(root / path, live.get(path))
    except OSError as error:
        raise InputError(f"{error.filename} cannot be written: {error.strerror}.") from None
    # The files are now what is live, so a rollback need no longer hold back a publish on each save.
    store.rulebooks.publish(store.rulebooks.read(publication.rulebook), publication.clauses, signed, publication.number)
    return reverted


def write_or_remove(target: Path, content: bytes | None) -> None:
    """Writes a file, or with None removes it. A reader sees the old file or the new one, and never a part."""
    if content is None:
        target.unlink(missing_ok=True)
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.new")
    partial.write_bytes(content)
    partial.replace(target)
