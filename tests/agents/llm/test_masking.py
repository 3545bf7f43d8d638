from agents.llm.masking import Mask


def test_names_addresses_and_phones_are_hidden_and_put_back_and_amounts_and_dates_are_not(starter):
    text = "rohan Mehta (rohan.mehta@example.com, +91 98450 12345) lost 1500000 on 2026-03-01. Mehta's bill: 1,50,000"
    mask = Mask(starter.store.records)
    (hidden,) = mask.over([text])
    assert hidden == "[name 3] [name 4] ([e-mail 1], [phone 2]) lost 1500000 on 2026-03-01. [name 4]'s bill: 1,50,000"
    assert mask.lifted(hidden) == text


def test_a_first_name_by_itself_is_hidden_where_a_user_typed_it(starter):
    mask, text = Mask(starter.store.records), "rohan says that his laptop was stolen"
    mask.look_for_names(text, lambda word: word == "laptop")
    assert mask.over([text]) == ["[name 1] says that his laptop was stolen"]
