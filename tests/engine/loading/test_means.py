import pytest

from engine.findings import FindingsError
from tests.workspaces import rulebook_of


def test_a_value_has_a_list_of_words_or_words_and_sentences():
    vocabulary = rulebook_of("""
        facts:
          cause:
            type: choice
            values:
              fire: {means: [There was a fire., There was an explosion.], words: [blaze]}
              flood: [deluge]
          smoker: {type: boolean, means: The person smokes.}
    """).vocabulary
    assert vocabulary["cause"].meanings == {"fire": ("There was a fire.", "There was an explosion.")}
    assert [vocabulary["cause"].read(word) for word in ("blaze", "deluge")] == ["fire", "flood"]
    assert vocabulary["smoker"].meanings == {"yes": ("The person smokes.",)}


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("facts", "facts: {cause: {type: choice, values: {fire: {mean: It burnt.}}}}", 'Did you mean "means"'),
        ("facts", f"facts: {{smoker: {{type: boolean, means: {'long ' * 50}}}}}", "up to 200 characters"),
        ("settings", "chat: {trust: modle}", 'Did you mean "model"'),
    ],
)
def test_a_mistake_is_named(file, text, words):
    with pytest.raises(FindingsError) as raised:
        rulebook_of({f"rules/{file}.yaml": text})
    assert words in raised.value.findings[0].message


def test_trust_is_agreed_unless_the_settings_say_otherwise():
    texts = ("currency: EUR", "chat: {trust: Confirmed}")
    assert [rulebook_of({"rules/settings.yaml": text}).settings.trust for text in texts] == ["agreed", "confirmed"]
