"""Files that are past a stated limit, or that reach for what they must not."""

import io
import zipfile

import pytest

from engine.loading.files import RuleFiles
from engine.proof.check import check
from tests.engine.sheets.workbooks import xlsx
from tests.workspaces import rule_files, write

FACTS = {"rules/facts.yaml": "facts: {age: integer, fee: money}"}
ROWS = [["when age", "then fee"], *([age, 1] for age in range(4))]
TABLE = "decision: a\ntable: {workbook: %s, when: {age: when age}, then: {fee: then fee}}"


def errors(files):
    return [(one.code, one.message) for one in check(files) if one.severity == "error"]


def with_sheet_xml(change):
    with zipfile.ZipFile(io.BytesIO(xlsx({"a": ROWS}))) as old, zipfile.ZipFile(new := io.BytesIO(), "w") as out:
        for part in old.namelist():
            out.writestr(part, change(old.read(part)) if part.endswith("sheet1.xml") else old.read(part))
    return new.getvalue()


@pytest.mark.parametrize(
    "files",
    [
        {"rules/a.csv": "\n".join(",".join(map(str, row)) for row in ROWS)},
        {"rules/a.xlsx": xlsx({"a": ROWS})},
        {"rules/a.yaml": "decision: a\nrules:\n" + "  - {then: {fee: 1}}\n" * 4},
        {"rules/a.yaml": TABLE % "../own.xlsx", "own.xlsx": xlsx({"a": ROWS})},
    ],
)
def test_too_many_rules_are_refused(files, monkeypatch):
    monkeypatch.setattr("engine.loading.files.MOST_RULES", 3)
    assert errors(rule_files(FACTS | files)) == [
        ("too_large", "A decision has at most 3 rules, and this has 4. Split it into a chain.")
    ]


def test_a_workbook_that_declares_an_entity_is_refused():
    declared = with_sheet_xml(lambda xml: b'<!DOCTYPE x [<!ENTITY e "2">]>' + xml.replace(b"<v>1<", b"<v>&e;<"))
    ((code, message),) = errors(rule_files(FACTS | {"rules/a.xlsx": declared}))
    assert (code, "not a readable workbook" in message) == ("bad_file", True)


@pytest.mark.parametrize(
    "name", ["../.rulebound/rulebound.db", "../.hidden/a.csv", "../records/a.csv", "../secret.txt"]
)
def test_a_rule_file_cannot_draw_in_the_store_the_records_or_any_other_file(name, tmp_path):
    write(tmp_path, FACTS | {"rules/a.yaml": TABLE % name, name[3:]: "when age,then fee\n1,1\n"})
    assert "must be a workbook" in errors(files := RuleFiles.in_folder(tmp_path))[0][1]
    assert name[3:] not in files.contents
