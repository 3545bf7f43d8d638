"""Writes a draft into a workspace's files, beside whatever the product already has."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count

from agents.authoring.drafting import vocabulary as v
from agents.authoring.drafting.draft import Declaration, Draft, DraftedRule, Example, Part, merged
from agents.authoring.studio.bench import Bench
from engine.decisions.rule import OTHERWISE
from engine.facts.values import fold, spoken
from engine.scenarios.feature import read_feature
from engine.tree import Plain
from engine.writing.in_feature import scenario_text, tag_of, with_scenarios
from engine.writing.in_yaml import Revised, with_rules
from engine.writing.parts import YamlFile, kind_of

_ORDER = ("in_force", "exclusion", "waiting_period", "limit", "cover", "deduction")
"""The order in which a claims handler goes through a wording."""
_TITLES = {
    "cover": "Is this claim covered by {}?",
    "deductions": "What does {} deduct from a claim?",
    "payout": "How much does {} pay for this claim?",
}


class ProductFiles:
    """The files that hold one product's drafted facts, rules and scenarios. `changed` gathers their new contents."""

    def __init__(self, bench: Bench, product: str, cover: str) -> None:
        """`cover` is the name of the decision that says whether a claim is covered."""
        self._bench, self._product = bench, product
        self._names: Mapping[Part, str] = {
            "cover": cover,
            "deductions": f"{product}_deductions",
            "payout": f"{product}_payout",
        }
        self.changed: dict[str, bytes] = {}

    def write(self, draft: Draft) -> dict[str, bytes]:
        self._declare({name: one for name, one in draft.facts.items() if one.get("values") != {}})
        if draft.shared_facts:
            path = f"rules/{self._product}/facts.yaml"
            file = YamlFile(path, self._content(path))
            file.add({"facts": dict(draft.shared_facts)})
            self.changed[path] = file.content
        for part, name in self._names.items():
            rules = [rule for rule in draft.rules if rule.part == part]
            if rules and name in self._bench.written:
                self._add_rules(name, rules)
            elif rules:
                self._add_decision(part, rules, draft.questions)
        if draft.examples:
            self._add_scenarios(draft.examples)
        return self.changed

    def _content(self, path: str) -> bytes:
        return self.changed.get(path) or self._bench.contents.get(path, b"")

    def _declare(self, facts: Mapping[str, Declaration]) -> None:
        """Adds the facts to the product's own. One that it has already only gains values."""
        if not facts:
            return
        path, number = own_facts_part(self._bench, self._product) or (f"rules/{self._product}/facts.yaml", None)
        file = YamlFile(path, self._content(path))
        if number is None:
            file.add({"product": self._product, "facts": dict(facts)})
        else:
            known = own_facts(self._bench, self._product)
            for name, declaration in facts.items():
                if (new := merged(known.get(name), declaration)) != known.get(name):
                    file.set(number, ["facts", name], new)
        self.changed[path] = file.content

    def _add_decision(self, part: Part, rules: Sequence[DraftedRule], questions: Sequence[str]) -> None:
        title = spoken(self._product).title()
        decision: dict[str, Plain] = {
            "decision": self._names[part],
            "title": _TITLES[part].format(title),
            "product": self._product,
        }
        if part == "payout":
            decision["steps"] = list(self._steps(rules))
        elif part == "deductions":
            decision |= {"hit": "collect", "rules": [rule.entries for rule in rules]}
        else:
            decision["examples"] = [f"Does {title} cover this?", "Can I claim for this?", *questions]
            decision |= {"hit": "first", "rules": [rule.entries for rule in sorted(rules, key=_rank)]}
            because = "No rule covers this claim, so a claims handler must look at it."
            decision[OTHERWISE] = {"then": dict(v.REFER), "because": because}
        path = f"rules/{self._product}/{part}.yaml"
        file = YamlFile(path, self._content(path))
        file.add(decision)
        self.changed[path] = file.content

    def _steps(self, rules: Sequence[DraftedRule]) -> Iterator[Plain]:
        """Makes a calculation that takes each deduction off what the one before has left."""
        covered = {f"{self._names['cover']}.{v.VERDICT}": "covered"}
        first = DraftedRule("payout", "cover", "accepted", "", covered, {"value": f"= {v.AMOUNT}"}, "Amount accepted")
        yield first.entries
        left = "accepted"
        for rule in rules:
            yield _after(rule, left).entries
            left = f"{left} - {rule.id}"
        yield first._replace(id="payable", when={}, then={"value": f"= {left}"}, because="Payable").entries

    def _add_rules(self, name: str, rules: Sequence[DraftedRule]) -> None:
        """Puts each rule ahead of the first that gives cover, and a cover after them all."""
        grid = self._bench.grid(name)
        rows = [Revised(number) for number in range(len(grid.rows))]
        ids = [row.cells.get("id") for row in grid.rows]
        if rules[0].part == "payout":
            left = grid.rows[-1].cells["value"].removeprefix("=").strip()
            for rule in rules:
                rows.insert(-1, Revised(None, _after(rule, left).cells))
                left = f"{left} - {rule.id}"
            rows[-1] = Revised(len(grid.rows) - 1, {"value": f"= {left}", "unreviewed": "yes"})
        else:
            end = ids.index(OTHERWISE) if OTHERWISE in ids else len(ids)
            covers = (at for at, row in enumerate(grid.rows) if row.cells.get(f"then {v.VERDICT}") == "covered")
            places = {"exclusion": 0, "in_force": 0, "waiting_period": min(end, next(covers, end))}
            for rule in sorted(rules, key=_rank)[::-1]:
                rows.insert(places.get(rule.role, end), Revised(None, rule.cells))
        self.changed[grid.file] = with_rules(self._content(grid.file), name, rows)

    def _add_scenarios(self, examples: Sequence[Example]) -> None:
        path = f"features/{self._product}/wording.feature"
        content = self._content(path) or f"Feature: {spoken(self._product).capitalize()}, clause by clause\n".encode()
        titles = {scenario.name for scenario in read_feature(path, content)}
        added = []
        for example in examples:
            # pytest-bdd would run only the last of two scenarios with one title.
            numbered = (f"{example.title} ({number})" for number in count(2))
            title = next(title for title in chain([example.title], numbered) if title not in titles)
            titles.add(title)
            added.append(self._scenario(example._replace(title=title)))
        self.changed[path] = with_scenarios(content, added=added)

    def _scenario(self, example: Example) -> str:
        given = [
            f"{'And' if n else 'Given'} {name} is {value}" for n, (name, value) in enumerate(example.given.items())
        ]
        then = [
            f"{'And' if n else 'Then'} {name} is {value}" for n, (name, value) in enumerate(example.expects.items())
        ]
        steps = [*given, f"When {self._names[example.part]} is decided", *then]
        return scenario_text(example.title, steps, [tag_of(example.source)])


def _rank(rule: DraftedRule) -> int:
    return _ORDER.index(rule.role)


def _after(rule: DraftedRule, left: str) -> DraftedRule:
    """A deduction in which `before` stands for what is left, and which never takes more than that."""
    value = re.sub(r"\bbefore\b", f"({left})", rule.then["value"].removeprefix("=").strip())
    return rule._replace(then={"value": f"= max(0, min({value}, {left}))"})


def own_facts_part(bench: Bench, product: str) -> tuple[str, int] | None:
    """The file, and the number of the part in it, that declares a product's own facts."""
    for path in bench.files.with_suffix(".yaml", ".yml"):
        if product.encode() in (content := bench.contents[path]):
            for number, part in enumerate(YamlFile(path, content).parts):
                if kind_of(part) == "own_facts" and part["product"] == product:
                    return path, number
    return None


def own_facts(bench: Bench, product: str) -> dict[str, Declaration]:
    """The declarations of a product's own facts, as they are written."""
    found = own_facts_part(bench, product)
    facts = YamlFile(found[0], bench.contents[found[0]]).parts[found[1]]["facts"] if found else {}
    named = facts.items() if isinstance(facts, dict) else ()
    return {fold(name): one if isinstance(one, dict) else {"type": one} for name, one in named}
