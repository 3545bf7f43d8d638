"""Creates, changes and removes what the studio's forms describe: a fact, a decision, a pattern or a product."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from agents.authoring.studio.bench import Bench, Files
from datamgr.rulebooks.draft import NO_FILE, version_of
from engine.errors import ConflictError, InputError
from engine.facts.values import fold
from engine.loading.facts import read_name
from engine.tree import Plain
from engine.writing.parts import Part, YamlFile, kind_of

Kind = Literal["fact", "decision", "pattern", "product"]
_EDITED_IN_A_TABLE = ("rules", "steps", "otherwise")
_NEW_IN = {"fact": "rules/facts.yaml", "pattern": "rules/patterns.yaml", "product": "rules/products/{}.yaml"}


class Declared(NamedTuple):
    """One declaration as it is written. A product's own fact is named as `motor.excess`."""

    kind: Kind
    name: str
    file: str
    part: int
    entries: Mapping[str, Plain]

    @property
    def version(self) -> str:
        return version_of(repr(self.entries).encode())


@lru_cache(maxsize=2)
def declarations(bench: Bench) -> Mapping[tuple[Kind, str], Declared]:
    """What the YAML files declare, by kind and folded name. A file that is not valid YAML is left out."""
    found: list[Declared] = []
    for path in bench.files.with_suffix(".yaml", ".yml"):
        with suppress(InputError):
            found += [
                one for n, part in enumerate(YamlFile(path, bench.contents[path]).parts) for one in _in(path, n, part)
            ]
    return {(one.kind, fold(one.name)): one for one in found}


def with_declaration(
    bench: Bench, kind: Kind, name: str, changes: Mapping[str, Plain | None] | None, seen: str
) -> Files:
    """The files after some keys of a declaration are set or, with None, removed. With no `changes`, it goes whole.

    `seen` is the version that the form showed. A change that would keep the rules from loading is refused.
    """
    old = declarations(bench).get((kind, fold(name)))
    if seen != (old.version if old else NO_FILE):
        exists = f'There is a {kind} "{name[:60]}" already. Choose another name.'
        raise ConflictError(exists if seen == NO_FILE else f"{name[:60]} was changed after you opened it. Look again.")
    if old:
        path, file = old.file, _changed(bench, old, changes)
    else:
        path, file = _added(bench, kind, name, {key: one for key, one in (changes or {}).items() if one is not None})
    files = {path: file.content or None}
    if mistakes := bench.with_files(files).mistakes_beyond(bench):
        opening = "It is in use, so it stays." if changes is None else "Nothing was saved."
        raise InputError("\n".join([opening, *(mistake.message for mistake in mistakes[:5])]))
    return files


def _in(path: str, number: int, part: Part) -> Iterator[Declared]:
    kind, facts = kind_of(part), part.get("facts")
    owner = f"{part['product']}." if kind == "own_facts" else ""
    for name, one in facts.items() if isinstance(facts, dict) else ():
        yield Declared("fact", owner + name, path, number, one if isinstance(one, dict) else {"type": one})
    if kind in ("decision", "pattern", "product"):
        entries = {key: one for key, one in part.items() if key not in (kind, "facts", *_EDITED_IN_A_TABLE)}
        yield Declared(cast(Kind, kind), str(part[kind]).strip(), path, number, entries)


def _changed(bench: Bench, old: Declared, changes: Mapping[str, Plain | None] | None) -> YamlFile:
    file = YamlFile(old.file, bench.contents[old.file])
    if old.kind == "fact":
        entries = {key: one for key, one in {**old.entries, **(changes or {})}.items() if one is not None}
        file.set(old.part, ["facts", old.name.rpartition(".")[2]], None if changes is None else entries)
        if file.parts[old.part : old.part + 1] == [{"product": old.name.partition(".")[0]}]:
            file.remove(old.part)
    elif changes is None:
        for key in [key for key in file.parts[old.part] if key != "facts"]:
            file.set(old.part, [key], None)
    else:
        for key, value in changes.items():
            if value != old.entries.get(key):
                file.set(old.part, [key], value)
    return file


def _added(bench: Bench, kind: Kind, name: str, entries: Part) -> tuple[str, YamlFile]:
    owner, _, short = name.strip().rpartition(".")
    name = read_name(fold(short), kind, "")
    if kind != "fact":
        folder = f"{fold(product)}/" if isinstance(product := entries.get("product"), str) else ""
        path = _NEW_IN.get(kind, f"rules/{folder}{{}}.yaml").format(name)
        file = YamlFile(path, bench.contents.get(path, b""))
        file.add({kind: name, **entries})
        return path, file
    path = f"rules/{read_name(fold(owner), 'product', '')}/facts.yaml" if owner else _NEW_IN[kind]
    file = YamlFile(path, bench.contents.get(path, b""))
    head: Part = {"product": fold(owner)} if owner else {}
    holders = (
        n for n, part in enumerate(file.parts) if "facts" in part and {**part, "facts": ""} == {**head, "facts": ""}
    )
    if (number := next(holders, None)) is None:
        file.add({**head, "facts": {name: entries}})
    else:
        file.set(number, ["facts", name], entries)
    return path, file
