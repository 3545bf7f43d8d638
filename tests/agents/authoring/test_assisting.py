"""Whatever an assistant does to a rule file, the result cannot be published unread."""

import pytest

from agents.authoring.assisting import marked
from tests.workspaces import rulebook_of

YOUNG = "  - {id: young, when: {age: under 25}, then: {fee: 10}}\n"
OLD = "  - {id: old, then: {fee: 20}}\n"
RULES = f"facts: {{age: integer, fee: money}}\n---\ndecision: band\nhit: first\nrules:\n{YOUNG}{OLD}"
WHOLE = "rules/rules.yaml:1"


def marks(old, new):
    return list(map(str, rulebook_of(marked("rules/rules.yaml", old.encode(), new.encode())).notes.unreviewed))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (RULES, f"# A comment.\n{RULES}", []),
        (RULES, RULES.replace("fee: 20", "fee: 25"), ["band.old"]),
        (RULES, RULES.replace(OLD, f"  - {{id: mid, when: {{age: 30}}, then: {{fee: 1}}}}\n{OLD}"), ["band.mid"]),
        (RULES, RULES.replace("fee: 20}", "fee: 25}, unreviewed: no"), ["band.old"]),
        (RULES.replace("20}", "20}, unreviewed: yes"), RULES, ["band.old"]),
        (f"unreviewed: yes\n---\n{RULES}", RULES, [WHOLE]),
        (RULES, RULES.replace(YOUNG, ""), [WHOLE]),
        (RULES, RULES.replace(YOUNG + OLD, OLD + YOUNG), [WHOLE]),
        (RULES, RULES.replace("age: integer", "age: {type: integer, assume: 40}"), [WHOLE]),
        (RULES, RULES.replace("hit: first", "hit: collect"), [WHOLE]),
        (
            RULES,
            RULES.replace(f"rules:\n{YOUNG}{OLD}", "rules: [{id: young, then: {fee: 1}}, {id: old, then: {fee: 2}}]\n"),
            [WHOLE],
        ),
        (RULES, "", [WHOLE]),
        ("", RULES, [WHOLE, "band.young", "band.old"]),
    ],
)
def test_what_changed_is_marked(old, new, expected):
    assert marks(old, new) == expected
