import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import InputError
from engine.writing.in_yaml import Revised, with_rules

FILE = """# Top.
facts: {age: integer}
---
decision: band
rules:
  # The young.
  - id: young
    when: {age: < 25}  # Agreed in March.
    then:
      band: low
    because: >
      Under 25
      is low.

  - {id: old, when: {age: [70, 80]}, then: {band: high}}
# The rest.
otherwise:
  then: {band: middle}
"""


def edited(row, changes, text=FILE):
    return with_rules(text.encode(), "band", [Revised(n, changes if n == row else {}) for n in range(3)]).decode()


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("row", "changes", "old", "new"),
    [
        (0, {"when age": "< 30"}, "< 25}", '"< 30"}'),
        (0, {"when smoker": "no"}, "< 25}", "< 25, smoker: no}"),
        (0, {"then fee": "5"}, "band: low\n", "band: low\n      fee: 5\n"),
        (0, {"because": "Young, so low."}, ">\n      Under 25\n      is low.", "Young, so low."),
        (1, {"when age": ""}, "when: {age: [70, 80]}, ", ""),
        (1, {"source": "a#1; b#2"}, "high}}", "high}, source: [a#1, b#2]}"),
        (2, {"then band": "mid"}, "middle", "mid"),
    ],
)
def test_only_the_edited_cell_changes(row, changes, old, new, ending):
    assert edited(row, changes, FILE.replace("\n", ending)) == FILE.replace(old, new).replace("\n", ending)


def test_a_rule_moves_with_its_comment_and_one_can_be_added():
    rules = [Revised(1), Revised(None, {"id": "mid", "when age": "40", "then band": "x"}), Revised(0)]
    text = with_rules(FILE.encode(), "band", rules).decode()
    assert "    when: {age: 40}\n    then: {band: x}\n  # The young.\n  - id: young" in text
    assert "otherwise" not in text


@settings(max_examples=60)
@given(st.text(min_size=1).map(str.strip).filter(bool), st.sampled_from([0, 1]))
def test_any_text_reads_back_as_it_was_typed(text, row):
    rule = list(yaml.load_all(edited(row, {"when age": text, "because": text}), yaml.BaseLoader))[1]["rules"][row]
    assert (rule["when"]["age"], rule["because"]) == (text, text)


def test_a_value_that_other_rules_share_is_not_changed_unawares():
    with pytest.raises(InputError, match="anchor"):
        edited(0, {"when age": "1"}, FILE.replace("{age: < 25}", "&young {age: < 25}"))
