import threading

import pytest

from benchmarks.servers import until
from datamgr.models import entailment
from datamgr.models.entailment import EntailmentLoader
from tests.starter import Service, verdicts

FIRE = "There was a fire."


@pytest.fixture(scope="module")
def model():
    return EntailmentLoader(None).get()


def test_a_sentence_follows_from_its_meaning_and_not_from_a_shared_word(model):
    premises = ["The kitchen went up in flames.", "He fired our maid.", "There was no fire, only smoke."]
    said, shared, denied = model.scores([(premise, FIRE) for premise in premises])
    assert said > 0.9 and max(shared, denied) < 0.1


def test_a_long_premise_is_read_to_its_end(model):
    (score,) = model.scores([("We had a quiet week at home. " * 30 + "Then the kitchen went up in flames.", FIRE)])
    assert score > 0.9


def test_pairs_past_the_deadline_are_left_untested(model):
    assert model.scores([("The shed burnt down.", FIRE)], deadline=0) == [None]


def test_a_model_that_cannot_be_had_is_reported_once_with_the_setting(tmp_path, caplog):
    loader = EntailmentLoader(str(tmp_path))
    assert (loader.get(), loader.get(), loader.status) == (None, None, "unavailable")
    assert caplog.text.count("RULEBOUND_ENTAILMENT") == 1


def test_chat_answers_conditionally_while_the_model_downloads(starter, model, monkeypatch):
    downloaded, loader = threading.Event(), EntailmentLoader("some/model@revision")
    monkeypatch.setattr(entailment, "load", lambda _: downloaded.wait(60) and model)
    monkeypatch.setattr(starter.store.entailment, "get", loader.get)
    loader.start()
    waiting = Service(starter.live).say("Burglars took my cash")
    downloaded.set()
    until(lambda: loader.status == "ready", 20)
    assert (verdicts(waiting), waiting["condition"]["facts"]) == ([], {"peril": "burglary", "item": "cash"})
    assert verdicts(starter.say("Burglars took my cash"))
