from tests.agents.llm.hostile import run


def test_nothing_that_a_hostile_model_does_reaches_an_answer(tmp_path):
    found, tally = run(tmp_path, 20, most_cases=6)
    assert found == []
    assert tally["conditional answers"], "the model's readings were never even offered"
