"""What a simulation shares between two rulebooks changes no result."""

from datetime import date

import pytest

from agents.analysis.simulation.pair import Pair
from agents.analysis.simulation.populations import stored_customers
from engine.diff.likeness import Likeness
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from tests.workspaces import case, rulebook_of


@pytest.mark.parametrize(
    ("file", "before", "after"),
    [
        ("patterns", "kind: complaint, within: 30 days", "kind: complaint, within: 1 day"),
        ("customer_value", "{segment: middle}", "{segment: high}"),
        ("churn", "{churn_risk: low}", "{churn_risk: high}"),
        ("facts", "label: CLTV\n", "label: CLTV\n    max: 9000\n"),
        ("next_best_action", "{vulnerable: yes}", "{months_as_customer: at least 60}"),
    ],
)
def test_each_customer_gets_what_each_rulebook_gives_by_itself(starter, file, before, after):
    old, path = starter.live.current().context.rulebook, f"rules/complaints/{file}.yaml"
    new = read_rulebook(RuleFiles({**old.files, path: old.files[path].replace(before.encode(), after.encode())}))
    pair, changed = Pair(Likeness(old, new), "next_best_action", None), 0
    for day in (date(2026, 5, 25), date(2026, 12, 20)):
        members, cases = stored_customers(starter.store, [old, new], day)
        for member in members:
            alone = tuple(
                one(cases(member.source, one.rulebook, one.asked), {})[0] for one in (pair.before, pair.after)
            )
            assert pair.results(cases, member.source) == alone
            changed += alone[0] != alone[1]
    assert changed


def test_a_result_that_no_longer_fits_its_declaration_is_not_shared():
    rules = "facts: {loss: money, paid: {type: money%s}}\n---\ndecision: d\nrules: [{then: {paid: '= loss * 2'}}]"
    old, new = rulebook_of(rules % ""), rulebook_of(rules % ", max: 100")
    results = Pair(Likeness(old, new), "d", None).results(lambda facts, book, _: case(book, facts), {"loss": 80})
    assert [result.label for result in results] == ["decided", "error"]
