"""Writes the rule file that declares the facts of found tables and binds their columns."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count

from agents.authoring.importing.found import Column, Declaration, Found, snake_case
from engine.facts.values import fold
from engine.sheets.sheet import cell_name
from engine.tree import Plain
from engine.unreviewed import UNREVIEWED
from engine.writing.as_yaml import yaml_of


def with_distinct_names(tables: Sequence[Found], taken: Collection[str]) -> list[Found]:
    """Renames each decision whose name is taken, and each fact that another table declares differently."""
    decisions = set(map(fold, taken))
    facts: dict[str, Declaration] = {}

    def named(column: Column, but: Collection[str] = ()) -> Column:
        names = (column.name if number == 1 else f"{column.name}_{number}" for number in count(1))
        fitting = (
            one for one in names if one not in but and facts.setdefault(one, column.declaration) == column.declaration
        )
        return column._replace(name=next(fitting))

    renamed = []
    for table in tables:
        names = (table.name if number == 1 else f"{table.name}_{number}" for number in count(1))
        decisions.add(name := next(one for one in names if one not in decisions))
        inputs = list(map(named, table.inputs))
        outputs = [named(column, [one.name for one in inputs]) for column in table.outputs]
        renamed.append(table._replace(name=name, inputs=inputs, outputs=outputs))
    return renamed


def rule_file(tables: Sequence[Found], workbook: str, taken: Collection[str] = ()) -> bytes:
    """The facts, and a decision for each table.

    A fact whose name is `taken` may mean something else there, so it becomes a product's own, named after the workbook.
    """
    columns = (column for table in tables for column in (*table.inputs, *table.outputs))
    facts = {column.name: _short(column.declaration) for column in columns}
    product = {"product": snake_case(workbook)}
    own = {name: facts.pop(name) for name in list(facts) if name in taken}
    parts = [yaml_of(part) for part in ({"facts": facts}, {**product, "facts": own}) if part["facts"]]
    for table in tables:
        owner = product if any(column.name in own for column in (*table.inputs, *table.outputs)) else {}
        remark = f"# {' '.join(table.remark.split())}\n" if table.remark else ""
        parts.append(remark + yaml_of({"decision": table.name, **owner, **_decision(table, workbook)}))
    return "---\n".join(parts).encode()


def _short(declaration: Declaration) -> Declaration | Plain:
    return declaration["type"] if declaration.keys() == {"type"} else declaration


def _decision(table: Found, workbook: str) -> Mapping[str, object]:
    binding = {
        "workbook": workbook,
        "sheet": table.sheet.name,
        "range": str(table.area),
        "when": {column.name: _bound(column, table) for column in table.inputs},
        "then": {column.name: _bound(column, table) for column in table.outputs},
    }
    entries = {UNREVIEWED: "yes", "hit": table.hit, "table": {key: one for key, one in binding.items() if one}}
    rules = table.sheet.rows[table.area.top + 1 : table.area.bottom + 1]
    tested = [number for column in table.inputs for number in column.numbers]
    has_catch_all = any(
        any(cells[table.area.left : table.area.right + 1]) and not any(cells[n] for n in tested) for cells in rules
    )
    if has_catch_all or table.hit not in ("unique", "first", "any"):
        return entries
    return {**entries, "otherwise": {"refer": "No row of the table matches"}}


def _bound(column: Column, table: Found) -> object:
    titles = [_title(number, table) for number in column.numbers]
    columns = titles[0] if len(titles) == 1 else titles
    return {"column": columns, **column.notation} if column.notation else columns


def _title(number: int, table: Found) -> str:
    """What to call a column: its title if that is its alone, and otherwise its letters."""
    titles = table.sheet.rows[table.area.top]
    title = titles[number]
    is_its_own = title and list(map(fold, titles[table.area.left : table.area.right + 1])).count(fold(title)) == 1
    return title if is_its_own and "{" not in title else f"column {cell_name(0, number).removesuffix('1')}"
