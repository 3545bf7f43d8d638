import pytest

from tests.workspaces import rulebound, write

WAITS = {"zenith_wording": "in the schedule", "zenith_brochure": "short", "apex": "36 months"}
RATES = """
    # Premium chart

    ## 1 One person

    | Age | 3 Lakhs | 5 Lakhs |
    |---|---|---|
    | 18-45 | 4,000 | 5,OOO |
    | 46-60 | 7,000 | 9,000 |

    ## 2 A couple

    | Sum insured | 18-45 | 46-60 |
    |---|---|---|
    | 3,00,000 | 6,000 | 11,000 |
    | 5,00,000 | 8,000 | 14,000 |

    ## 3 Notes

    | Note | Text |
    |---|---|
    | =1+1 | Plain |
"""


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"gold_rates.md": RATES}))
    monkeypatch.setenv("RULEBOUND_EMBEDDER", str(tmp_path / "absent"))
    assert rulebound("ingest", "gold_rates.md").code == 0
    return tmp_path


def approved():
    return [table["approved"] for table in rulebound("tables", "list", "gold_rates", "--json").json["tables"]]


def test_a_table_prices_a_quote_only_once_it_is_corrected_and_approved(here):
    make = ("tables", "workbook", "gold_rates", "gold", "Individual=1", "2A=2")
    assert "not approved" in rulebound(*make).err
    for number in (1, 2):
        rulebound("tables", "approve", "gold_rates", number)
    assert "5,OOO" in rulebound(*make).err
    assert rulebound("quote", "gold", "adults=30", "sum_insured=5L").code == 2

    rulebound("tables", "export", "gold_rates", 1, "one.csv")
    (here / "one.csv").write_bytes((here / "one.csv").read_bytes().replace(b"OOO", b"000"))
    rulebound("tables", "approve", "gold_rates", 1, "one.csv")
    assert (rulebound(*make).code, rulebound(*make).code) == (0, 2)
    totals = [
        rulebound("quote", "gold", ages, "sum_insured=5L", "--json").json["outputs"]["total"]
        for ages in ("adults=30", "adults=50,40")
    ]
    assert totals == ["5000.00", "14000.00"]


@pytest.mark.parametrize("file", ["notes.xlsx", "notes.csv"])
def test_a_cell_that_looks_like_a_formula_stays_text_there_and_back(here, file):
    rulebound("tables", "export", "gold_rates", 3, file)
    assert rulebound("tables", "approve", "gold_rates", 3, file, "--json").json["rows"][1] == ["=1+1", "Plain"]


def test_an_approval_outlives_a_new_version_only_if_its_table_does(here):
    for number in (1, 2):
        rulebound("tables", "approve", "gold_rates", number)
    write(here, {"gold_rates.md": RATES.replace("14,000", "15,000")})
    rulebound("ingest", "gold_rates.md")
    assert approved() == [True, False, False]


@pytest.mark.parametrize(
    ("file", "text", "kind", "product"),
    [
        ("gold_prospectus.md", "# Gold\n\nBuy it.", "brochure", "gold"),
        ("a.md", "# Claim Form\n\nName: ______", "claim_form", "a"),
        ("b.md", "# Complaints Procedure\n\nListen.", "procedure", "b"),
        ("acme_gold.md", "# Acme\n\nYour certificate shows the sum insured.", "wording", "acme_gold"),
        ("certificate.md", "# About your certificate\n\nKeep it safe.", "wording", "certificate"),
    ],
)
def test_a_documents_kind_and_product_are_detected(here, file, text, kind, product):
    rulebound("ingest", write(here, {file: text}) / file)
    (document,) = rulebound("documents", file.removesuffix(".md"), "--json").json["documents"]
    assert (document["kind"], document["product"]) == (kind, product)


def test_one_document_in_two_formats_is_two_documents(here):
    write(here, {"more/terms.md": "# Terms\n\nOne.", "more/terms.txt": "Two."})
    report = rulebound("ingest", "more", "--json").json
    assert [(d["document"], d["status"]) for d in report["documents"]] == [("terms", "added"), ("terms.txt", "added")]


def test_a_label_needs_the_files_that_it_is_for(here):
    assert rulebound("ingest", "--kind", "brochure").code == 2


def test_a_named_product_is_answered_from_its_own_documents_alone(here):
    files = {f"{name}.md": f"# Terms\n\n## 1 Wait\n\nThe waiting period is {wait}." for name, wait in WAITS.items()}
    rulebound("ingest", *(write(here, files) / name for name in files))
    answer = rulebound("ask", "What is the waiting period on Zenith?").out
    assert ("in the schedule" in answer, "36" in answer) == (True, False)


def test_a_document_is_corrected_and_deleted(here):
    assert "rate_table, product gold" in rulebound("documents").out
    assert (
        "brochure, product silver"
        in rulebound("documents", "gold_rates", "--kind", "brochure", "--product", "silver").out
    )
    rulebound("documents", "gold_rates", "--delete")
    assert rulebound("search", "couple", "--json").json["results"] == []


@pytest.mark.parametrize("document", ["gold_rates", "gold_rates.md"])
def test_the_outline_is_shown_for_a_stored_document_or_a_file(here, document):
    sections = rulebound("outline", document, "--json").json["sections"]
    assert [(s["section"], s["title"]) for s in sections] == [("1", "One person"), ("2", "A couple"), ("3", "Notes")]
