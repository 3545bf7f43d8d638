"""Drafts from a wording straight into a workspace's files, for the command line."""

from pathlib import Path

from agents.authoring.drafting.drafting import Drafted, Sources, draft_rules, product_named
from agents.authoring.drafting.with_model import Progress
from agents.authoring.drafting.writer import Writer
from agents.authoring.reverting import write_or_remove
from agents.authoring.studio.bench import Bench, saved_contents
from agents.authoring.studio.documents import placed
from datamgr.documents.parsing.files import content_of
from datamgr.documents.parsing.wordings import name_of
from engine.errors import InputError, NotFoundError, nearest
from engine.rulebook import Rulebook


def draft_into_workspace(
    bench: Bench,
    document: str,
    product: str,
    *,
    replaces: str | None = None,
    live: Rulebook | None = None,
    writer: Writer | None = None,
    progress: Progress = lambda *_: None,
) -> Drafted:
    """Drafts from a document of policies/, or from a file, which is copied there.

    A file is a new version of the document with its name in the product's folder, or of the one that it `replaces`.
    """
    product, wordings, file = product_named(product), bench.wordings, Path(document)
    inside = [name for name, path in wordings.paths.items() if _is_same(bench.root / path, file)]
    if name := next(iter(inside), None) or (None if file.is_file() else wordings.named_in(document)):
        drafted = draft_rules(bench, Sources(name, None, live), product, writer, progress)
    elif file.is_file():
        drafted = _from_a_file(bench, file, product, replaces, writer, progress)
    else:
        raise NotFoundError(f'There is no file or document "{document}".{nearest(document, wordings.names)}')
    now = saved_contents(bench.root)
    if overtaken := [path for path in drafted.files if now.get(path) != bench.contents.get(path)]:
        raise InputError(f"{overtaken[0]} was changed meanwhile, so nothing was written. Draft again.")
    for path, content in drafted.files.items():
        write_or_remove(bench.root / path, content)
    return drafted


def _is_same(one: Path, other: Path) -> bool:
    return other.is_file() and one.resolve() == other.resolve()


def _from_a_file(
    bench: Bench, file: Path, product: str, replaces: str | None, writer: Writer | None, progress: Progress
) -> Drafted:
    if replaces and not (replaces := bench.wordings.named_in(replaces) or ""):
        raise NotFoundError(f"policies/ holds no such document to replace. It has: {', '.join(bench.wordings.names)}.")
    try:
        path, files = placed(bench, file.name, content_of(file), product, replaces)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
    name = name_of(path)
    old = bench.wordings.text(name) if name in bench.wordings.paths else None
    drafted = draft_rules(bench.with_files(files), Sources(name, old), product, writer, progress)
    return drafted._replace(files={**files, **drafted.files})
