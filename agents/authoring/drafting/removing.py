"""Takes rules out of the draft, with the scenarios and the facts that only they needed."""

from collections.abc import Collection

from agents.authoring.drafting.vocabulary import standard_facts
from agents.authoring.drafting.writing import own_facts_part
from agents.authoring.studio.bench import Bench, Files
from agents.tools.documents.citations import citing_rules
from engine.decisions.decision import Decision
from engine.decisions.rule import OTHERWISE
from engine.errors import InputError
from engine.pricing.product import Product
from engine.writing.in_feature import scenarios_written, tag_of, with_scenarios
from engine.writing.in_yaml import Revised, with_rules
from engine.writing.parts import YamlFile

RuleName = tuple[str, str]
"""A decision's name, and the id of one of its rules."""


def without_rules(bench: Bench, names: Collection[RuleName]) -> Files:
    files: dict[str, bytes | None] = {}
    for decision in dict.fromkeys(decision for decision, _ in names):
        grid = bench.grid(decision)
        if grid.form != "yaml":
            raise InputError(f"{decision} is a sheet. Download it, remove the row there and upload it.")
        content = files.get(grid.file) or bench.contents[grid.file]
        kept = [number for number, row in enumerate(grid.rows) if (decision, row.cells.get("id")) not in names]
        if any(grid.rows[number].cells.get("id") != OTHERWISE for number in kept):
            files[grid.file] = with_rules(content, decision, [Revised(number) for number in kept])
        else:
            file = YamlFile(grid.file, content)
            file.remove(file.number_of("decision", decision))
            files[grid.file] = file.content or None
    files |= _without_scenarios(bench, names)
    return files | _without_facts(bench, names, bench.with_files(files)) if names else {}


def _without_scenarios(bench: Bench, names: Collection[RuleName]) -> dict[str, bytes]:
    """Removes the scenarios that were drafted for these rules. One that an analyst wrote stays, and will fail."""
    citing = {
        (decision.name, rule.id): set(map(tag_of, rule.source)) for decision, rule in citing_rules(bench.readable)
    }
    theirs = {tag for name, tags in citing.items() if name in names for tag in tags}
    shared = {tag for name, tags in citing.items() if name not in names for tag in tags}
    lines: dict[str, set[int]] = {}
    for result in bench.run.results:
        tags = theirs.intersection(result.scenario.tags)
        if tags - shared or (tags and not result.world.pinned.isdisjoint(names)):
            path, _, line = result.scenario.location.rpartition(":")
            lines.setdefault(path, set()).add(int(line))
    files = {}
    for path, own in lines.items():
        gone = (one.lines for one in scenarios_written(bench.contents[path]) if not own.isdisjoint(one.lines))
        files[path] = with_scenarios(bench.contents[path], dict.fromkeys(gone, ""))
    return files


def _without_facts(bench: Bench, names: Collection[RuleName], after: Bench) -> dict[str, bytes]:
    """Removes each product's own fact that these rules tested, and that nothing needs `after` they have gone."""
    rules = [rule for one in bench.readable.decisions.values() for rule in one.rules if (one.name, rule.id) in names]
    tested = {condition.fact.name for rule in rules for condition in rule.conditions}
    rulebook = after.readable
    asked: list[Decision | Product] = [*rulebook.decisions.values(), *rulebook.products.values()]
    read = {name for one in asked for name in rulebook.inputs(one)}
    given = {step.text.partition(" is ")[0] for scenario in after.scenarios for step in scenario.steps}
    files: dict[str, YamlFile] = {}
    for product, _, name in (unread.partition(".") for unread in sorted(tested - read)):
        if name and name not in {*standard_facts(), *given} and (found := own_facts_part(after, product)):
            path, number = found
            files.setdefault(path, YamlFile(path, after.contents[path])).set(number, ["facts", name], None)
    return {path: file.content for path, file in files.items()}
