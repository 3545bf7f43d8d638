"""Keeps the index of documents level with the workspace's policies/ folder."""

from datamgr.store import Store


def index_policies(store: Store) -> list[str]:
    """Brings the index up to date with policies/, and gives the messages to show the user."""
    root = store.root / "policies"
    report = store.library.ingest([root] if root.is_dir() else [], root=root)
    told = [d.message for d in report.documents if d.message and d.status != "unchanged"]
    gone = [f"{d.document} has left policies/, and so the index." for d in report.documents if d.status == "removed"]
    return [*told, *gone, *report.warnings]
