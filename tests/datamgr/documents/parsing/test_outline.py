"""Markdown and text become the document's own tree, and passages follow its clauses."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from datamgr.documents.parsing.numbering import number_of
from datamgr.documents.parsing.outline import outline_of
from datamgr.documents.parsing.passages import LONGEST, passages_of
from datamgr.documents.parsing.readers.markdown import read_markdown
from datamgr.documents.parsing.readers.text import read_text


def tree(reading):
    return ["  " * (len(s.path) - 1) + s.reference for s in outline_of(reading.blocks).sections[1:]]


def markdown_tree(text):
    return tree(read_markdown(text.encode()))


def passages(text):
    outline = outline_of(read_markdown(text.encode()).blocks)
    return [(outline.sections[passage.section].reference, passage.text) for passage in passages_of(outline)]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("D.7.2 Cash", "D.7.2"),
        ("4.3. Cataract", "4.3"),
        ("2.10Condition precedent", "2.10"),
        ("4(a) Fire", "4(a)"),
        ("Section II – Liability", "II"),
        ("Art. 12: Scope", "12"),
        ("(iv) flood", "iv"),
        ("b) storm", "b"),
        ("A claim is paid", None),
        ("30 days after the loss", None),
        ("5.000 francs", None),
        ("e.g. a bicycle", None),
        ("i.e. the insured", None),
        ("Section 4 applies", None),
        ("Part of the loss", None),
    ],
)
def test_a_number_opens_a_clause(text, label):
    number = number_of(text)
    assert (number and number.label) == label


def test_numbered_paragraphs_are_sections_in_plain_or_bold_type():
    text = "## 4 Waits\n\n4.1 One.\n4.2 Two.\n\n**4.3** Three.\n\n**4.3.1 Eyes.** Four.\n\n## 5 Caps\n\nSix."
    assert markdown_tree(text) == ["4", "  4.1", "  4.2", "  4.3", "    4.3.1", "5"]


def test_bold_lines_serve_as_headings():
    text = "**1 Cover**\n\n1.1 We pay.\n\n**2 Claims**\n\n2.1 Tell us."
    assert markdown_tree(text) == ["1", "  1.1", "2", "  2.1"]


def test_numbers_nest_headings_of_one_level():
    assert markdown_tree("## 1 Cover\n\n## 1.1 Fire\n\nYes.\n\n## 2 Claims\n\nSoon.") == ["1", "  1.1", "2"]


def test_numbering_restarts_in_each_part():
    text = "## Part A: Home\n\n1. Fire.\n2. Flood.\n\n## Part B: Car\n\n1. Crash."
    assert markdown_tree(text) == ["Part A", "  Part A.1", "  Part A.2", "Part B", "  Part B.1"]


def test_a_shortened_word_continues_its_series():
    text = "**Article 8 Theft**\n\nYes.\n\nArt. 9. Fire is covered.\n\n**Article 10 Flood**\n\nNo."
    assert markdown_tree(text) == ["Article 8", "Art 9", "Article 10"]


def test_i_is_a_letter_after_h_and_a_roman_one_elsewhere():
    letters = "".join(f"({letter}) item;\n\n" for letter in "abcdefghi")
    assert markdown_tree(f"## 1 List\n\n{letters}")[-1] == "  1(i)"
    nested = "## 1 List\n\n(a) one:\n\n(i) two;\n\n(ii) three;\n\n(b) four."
    assert markdown_tree(nested) == ["1", "  1(a)", "    1(a)(i)", "    1(a)(ii)", "  1(b)"]


def test_a_figure_an_article_or_a_cross_reference_is_no_number():
    text = "## A guide\n\n2.5 times the rent is paid under\n4.2 of these terms.\n\n## A Note On Pets\n\nNone."
    assert markdown_tree(text) == ["A guide", "A Note On Pets"]


def test_a_stock_heading_is_cited_with_its_parent():
    text = "## Fire\n\n### Exclusions\n\nArson.\n\n## Flood\n\n### Exclusions\n\nTides."
    assert markdown_tree(text) == ["Fire", "  Fire > Exclusions", "Flood", "  Flood > Exclusions"]


def test_plain_text_has_a_title_and_a_tree():
    reading = read_text(
        b"PET POLICY\r\n\r\n1. COVER\r\n1.1 We pay\r\nfees for:\r\n  (a) illness;\r\n  (b) injury.\r\n"
        b"1.2 We pay for boarding.\r\n\r\n2. CLAIMS\r\nTell us within a week.\r\n"
    )
    assert reading.title == "PET POLICY"
    assert tree(reading) == ["1", "  1.1", "    1.1(a)", "    1.1(b)", "  1.2", "2"]


def test_markdown_marks_are_left_out():
    text = "---\nowner: legal\n---\n# T\n\n## Fees\n\n<!-- draft -->\n\nSee [the *list*](x.md) &amp; `form 3`."
    assert passages(text) == [("Fees", "See the list & form 3.")]


def test_a_list_stays_with_the_words_that_lead_into_it():
    text = "## 2 Exclusions\n\nWe do not cover:\n\n(a) war;\n\n(b) rust.\n\nAsk us if unsure."
    assert passages(text) == [("2", "We do not cover:\n(a) war;\n(b) rust.\nAsk us if unsure.")]


def test_a_long_clause_is_split_between_sentences_and_loses_nothing():
    words = " ".join(f"Item {at} is insured up to Rs. {at},000 in each year." for at in range(1, 80))
    texts = [text for _, text in passages(f"## 1 Limits\n\n{words}")]
    assert " ".join(texts) == words
    assert all(len(text) <= LONGEST and text.endswith("year.") for text in texts)


def test_a_table_is_kept_apart_and_each_part_has_its_header():
    rows = "".join(f"| Benefit number {at} | {at}00 |\n" for at in range(60))
    prose, *parts = [text for _, text in passages(f"## Limits\n\nThese apply.\n\n| What | Limit |\n|-|-|\n{rows}")]
    assert prose == "These apply."
    assert len(parts) > 1
    assert all(part.startswith("What | Limit\nBenefit") for part in parts)
    assert sum(part.count("Benefit") for part in parts) == 60


OPENERS = [
    "",
    "# ",
    "## ",
    "- ",
    "> ",
    "    ",
    "1. ",
    "2) ",
    "(a) ",
    "(i) ",
    "B. ",
    "1.1 ",
    "2.1.3 ",
    "Part I: ",
    "| ",
]
WORDS = [
    "",
    "Fire",
    "THEFT",
    "**Cash**",
    "**4**",
    "|-|-|",
    "we pay amount.",
    "We pay amount:",
    "**Note:** The amount.",
]
LINES = st.tuples(*map(st.sampled_from, [OPENERS, OPENERS, WORDS, ["\n", "\n\n"]])).map("".join)


@pytest.mark.parametrize("read", [read_markdown, read_text])
@settings(deadline=None, derandomize=True)
@given(st.lists(LINES, max_size=25).map("".join))
def test_any_text_makes_a_sound_tree_and_loses_no_sentence(read, text):
    blocks = read(text.encode()).blocks
    outline = outline_of(blocks)
    for section in outline.sections[1:]:
        parent = outline.sections[section.parent]
        assert parent.start <= section.start < section.stop <= parent.stop
    covered = {at for passage in passages_of(outline) for at in range(passage.start, passage.stop)}
    assert covered >= {at for at, block in enumerate(blocks) if "amount" in block.text and not block.heading}
