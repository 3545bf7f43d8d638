"""A quotation is whole sentences, word for word."""

from datamgr.documents.search.quotation import quotation

TEXT = (
    "The policy runs for a year. Premiums are due on the first day. "
    "Rooms are paid up to Rs. 5,000 a day, e.g. In a private ward. Ambulances are paid in full."
)


def test_a_short_passage_is_quoted_whole():
    assert quotation("rooms", TEXT) == TEXT


def test_the_answering_sentence_is_not_cut_at_an_abbreviation():
    expected = "Rooms are paid up to Rs. 5,000 a day, e.g. In a private ward."
    assert quotation("What is paid for a room?", TEXT, limit=70) == expected


def test_a_sentence_that_ends_in_a_short_word_or_a_figure_is_its_own():
    text = "No. The limit is 500. Fire is paid. Flood is not."
    assert quotation("fire", text, limit=15) == "Fire is paid."


def test_a_sentence_longer_than_the_limit_is_not_cut():
    assert quotation("ambulance", TEXT, limit=10) == "Ambulances are paid in full."


def test_a_list_item_comes_with_the_words_that_lead_into_it():
    text = "Cover starts at noon today.\nWe do not cover:\n(a) war;\n(b) rust;\n(c) moths and other vermin."
    assert quotation("Is rust paid?", text, limit=45) == "We do not cover:\n(a) war;\n(b) rust;"


def test_the_opening_is_quoted_when_no_word_matches():
    assert quotation("zebra", TEXT, limit=30) == "The policy runs for a year."


def test_a_sentence_is_found_by_its_meaning_when_no_word_matches(stocked):
    text = "Spectacles are not paid for. Treatment for baldness is not paid for. Dentures are not paid for."
    quoted = quotation("I am losing my hair", text, limit=40, embed=stocked.embed)
    assert quoted == "Treatment for baldness is not paid for."


def test_words_decide_when_the_embedder_is_missing():
    assert quotation("ambulance", TEXT, limit=30, embed=lambda _texts: None) == "Ambulances are paid in full."


def test_a_quotation_does_not_end_by_leading_into_a_list():
    text = "Rust is paid.\nWe do not cover:\n(a) damage done by moths and other vermin."
    assert quotation("rust", text, limit=35) == "Rust is paid."


def test_a_sentence_that_refers_back_comes_with_the_one_before():
    text = "Cover starts at noon today. Frost is not paid. This does not apply to heated homes. Tell us."
    assert quotation("heated homes", text, limit=60) == "Frost is not paid. This does not apply to heated homes."
