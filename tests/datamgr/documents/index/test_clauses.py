"""A rule's source leads to one clause, word for word."""

import re
import subprocess
import sys

import pytest

from datamgr.documents.values import Clause
from engine.errors import InputError
from tests.datamgr.documents.pdfs import lines, pdf
from tests.shared_data import ROOT


def test_a_number_gives_the_clause_with_its_path_and_without_marks(stocked):
    assert stocked.clause("home/conditions#D.7.2") == Clause(
        document="home/conditions",
        title="Household conditions",
        section="D.7.2",
        path=("D Theft", "D.7 Simple theft", "D.7.2 Exclusions"),
        page=None,
        text="We do not pay for cash or jewellery that is lost by simple theft.",
    )


@pytest.mark.parametrize(
    ("source", "section"),
    [
        ("home/conditions#Simple theft", "D.7"),
        ("home/conditions#simple THEFT", "D.7"),
        ("home/conditions#D.8 Burglary", "D.8"),
        ("home/conditions#Burglary > Exclusions", "D.8.2"),
        ("home/conditions.md#E", "E"),
        ("health/wording#4.2", "4.2"),
        ("health/wording#Section 4", "4"),
        ("home/conditions#D.9", None),
        ("home/conditions#7.2", None),
        ("home/conditions#Theft > Water", None),
        ("home/conditions#page=1", None),
        ("health/wording#2", None),
        ("motor/conditions#1", None),
    ],
)
def test_a_source_names_a_section_or_nothing(stocked, source, section):
    clause = stocked.clause(source)
    assert (clause and clause.section) == section


def test_a_section_holds_its_subsections(stocked):
    text = stocked.clause("home/conditions#D.7").text
    assert "pickpocketing" in text
    assert "jewellery" in text
    assert "forces a door" not in text


@pytest.mark.parametrize(
    ("text", "reference"),
    [
        ("## Fire\n\n### Limit\n\nOne.\n\n## Flood\n\n### Limit\n\nTwo.", "Limit"),
        ("## Part A\n\n### 1 Limit\n\nOne.\n\n## Part B\n\n### 1 Limit\n\nTwo.", "1"),
        ("## Part A\n\n1. One.\n\n## Part B\n\n1. Two.", "1"),
        ("## Rule 9\n\nOne.\n\n## Rule 9\n\nTwo.", "Rule 9"),
        ("## 4 Limit\n\nOne.\n\n## 4 Limit\n\nTwo.\n\n## 5 Other\n\n## 4.1 Stray\n\nThree.", "4"),
    ],
)
def test_a_source_that_fits_two_sections_shows_forms_that_fit_one(library, root, write, text, reference):
    library.ingest([write("terms.md", text)], root=root)
    with pytest.raises(InputError, match="fits 2 sections") as refusal:
        library.clause(f"terms#{reference}")
    forms = re.findall(r'"(.+?)"', str(refusal.value))[1:]
    assert [library.clause(form).text for form in forms] == ["One.", "Two."]


def test_a_clause_runs_over_a_page_and_a_page_has_only_its_own_words(library, root, write):
    content = pdf([lines("*1.1 Fire*\nWe pay for damage by fire and")], [lines("by lightning.")])
    library.ingest([write("terms.pdf", content)], root=root)
    clause = library.clause("terms#1.1")
    assert (clause.page, clause.text) == (1, "We pay for damage by fire and by lightning.")
    assert library.clause("terms#page=2").text == "by lightning."
    assert library.clause("terms#page=3") is None


@pytest.mark.embedded
def test_a_look_up_loads_no_heavy_library(library, root, write, tmp_path):
    library.ingest([write("terms.md", "## 1 Fire\n\nInsured.")], root=root)
    script = """
import sys, pathlib
from datamgr.sql.database import open_database
from datamgr.documents.library import Library
state = pathlib.Path(sys.argv[1])
print(Library(open_database(state), state).clause("terms#1").text)
print(*{"chromadb", "onnxruntime", "pdfplumber", "huggingface_hub"} & set(sys.modules))
"""
    run = subprocess.run([sys.executable, "-c", script, tmp_path / "state"], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.split() == ["Insured."], run.stderr
