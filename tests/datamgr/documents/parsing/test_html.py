"""A web page is read as a browser shows it, without what belongs to the site."""

import pytest

from datamgr.documents.parsing.readers.html import read_html
from engine.errors import InputError
from tests.datamgr.documents.parsing.test_outline import tree
from tests.shared_data import shared


def texts(markup):
    return [block.text for block in read_html(markup.encode()).blocks]


def test_headings_and_bold_lines_make_the_tree():
    reading = read_html(b"<h1>Home</h1><h2>1 Cover</h2>We pay.<p><b>Fire</b><br>All of it.<h2>2 Claims</h2>Tell us.")
    assert (reading.title, tree(reading)) == ("Home", ["1", "  Fire", "2"])


def test_what_a_reader_does_not_see_or_belongs_to_the_site_is_left_out():
    markup = """<title>Acme</title><style>p {}</style><header>Log in</header><nav>Home</nav><!-- draft -->
        <p>Fire is <del>not</del> in<i>sured</i>.<span hidden>Old</span><span style="display: none">Older</span>
        <script>track()</script><footer>Cookies</footer>"""
    assert texts(markup) == ["Fire is insured."]


def test_a_list_is_numbered_as_a_browser_numbers_it():
    markup = "<ol start=4><li>Theft<ol type=a><li>locks<li>keys</ol><li value=9>Fire<ul><li>smoke</ul></ol>"
    assert texts(markup) == ["4. Theft", "a. locks", "b. keys", "9. Fire", "• smoke"]
    assert tree(read_html(markup.encode())) == ["4", "  4(a)", "  4(b)", "9"]


def test_merged_cells_repeat_their_text():
    markup = b"""<table><tr><th>Zone<th colspan=2>Limit<tr><td rowspan=2>North<td>1<td>2<tr><td>3</table>"""
    assert read_html(markup).blocks[0].rows == (("Zone", "Limit", "Limit"), ("North", "1", "2"), ("North", "3", ""))


def test_a_table_that_lays_out_the_page_gives_its_contents():
    markup = b"<table><tr><td>Menu<td><h2>Limits</h2><table><tr><td>Cash<td>500</table></table>"
    reading = read_html(markup)
    assert (tree(reading), reading.blocks[-1].rows) == (["Limits"], (("Cash", "500"),))


def test_numbered_clauses_in_a_table_are_sections():
    words = "We pay for the repair of the building and for clearing the site, up to the sum insured."
    markup = f"<table><tr><td>4.1<td>{words}<tr><td>4.2<td>{words}</table>"
    assert tree(read_html(markup.encode())) == ["4.1", "4.2"]


@pytest.mark.parametrize(
    ("head", "encoding"), [("", "utf-8"), ("<meta charset=windows-1252>", "cp1252"), ("", "utf-16")]
)
def test_a_page_is_read_in_its_own_encoding(head, encoding):
    assert read_html(f"{head}<p>Up to €500 in a café.".encode(encoding)).blocks[0].text == "Up to €500 in a café."


def test_a_table_that_would_exhaust_memory_is_refused():
    with pytest.raises(InputError, match="cells"):
        read_html(b"<table><tr>" + b"<td colspan=200 rowspan=0>x" * 50 + b"<tr>" * 1000)


def test_real_rules_that_use_a_number_twice_keep_both():
    found = tree(read_html(shared("retention/ibu-claims-complaint-rules.html").read_bytes()))
    assert found.count("  Rule 39") == 2
