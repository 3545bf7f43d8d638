import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import yaml

from agents.chat.answers.phrasebook.files import phrasebook_findings
from agents.llm.settings import model_settings
from tests.agents.llm.scripted import ScriptedModel, calls, says
from tests.shared_data import ROOT
from tests.starter import Service, serving
from tests.workspaces import rulebound, write

RULES = {
    "rules/pets.yaml": """
        facts:
          species: {type: choice, ask: Which animal is it?, values: [dog, rabbit]}
          verdict: {type: choice, values: [accepted, declined]}
        ---
        decision: new_pet
        examples: [Can I insure my dog?]
        rules:
          - {id: dog, when: {species: dog}, then: {verdict: accepted}, because: We insure dogs.}
          - {id: rabbit, when: {species: rabbit}, then: {verdict: declined}}
    """,
    "rules/settings.yaml": "min_pinned: 0%",
}


def test_french_has_every_sentence_of_the_english():
    english, french = (
        yaml.safe_load((ROOT / f"agents/chat/answers/phrasebook/{name}.yaml").read_text()) for name in ("en", "fr")
    )
    assert [french[part].keys() for part in ("answers", "prompts")] == [
        english[p].keys() for p in ("answers", "prompts")
    ]


def test_a_conversation_keeps_its_locale_and_takes_a_french_yes(starter):
    asked = starter.say("The monsoon blew in and ruined my sofa, am I covered?", locale="fr-CH")
    assert asked["answer"].startswith("Si « cause » est tempête")
    reply = starter.say("oui", conversation_id=asked["conversation_id"])
    assert reply["answer"].startswith("Couvert. Plafond :")


def test_a_workspace_rewords_an_answer_adds_a_locale_and_is_read_again_on_a_save(tmp_path):
    files = {
        "chat/en.yaml": 'answers: {from_message: "I heard: {facts}.", one_item: This answer is no longer given.}',
        "chat/de.yaml": "words: {accepted: angenommen, We insure dogs.: Wir versichern Hunde.}",
    }
    with serving(write(tmp_path, RULES | files)) as service:
        assert service.say("Can I insure my dog?")["answer"].endswith("I heard: species dog.")
        assert service.say("Can I insure my dog?", locale="de")["answer"].startswith(
            "Angenommen. Wir versichern Hunde."
        )
        for text in ('answers: {from_message: "Noted: {facts}."}', "answers: {from_message: broken}"):
            (tmp_path / "chat/en.yaml").write_text(text)
            service.live.refresh()
            assert service.say("Can I insure my dog?")["answer"].endswith("Noted: species dog.")
    assert rulebound("check", "--workspace", tmp_path).code == 1


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("en.yaml", "answers: {price: It is cheap.}", "needs {product} and {total}"),
        ("en.yaml", 'answers: {price: "{product} {total.__class__}"}', "a name alone"),
        ("en.yaml", 'answers: {prize: "{product} {total}"}', 'Did you mean "price"'),
        ("fr.yaml", 'prompts: {agent: "{secret}"}', "takes {today}"),
        ("french.yaml", "words: {}", "named for a locale"),
        ("tools.yaml", "intents: {wording: [serch_documents]}", 'Did you mean "search_documents"'),
        ("tools.yaml", 'look_ups: {web: {description: A search., url: "http://{query}/"}}', "after its ?"),
        (
            "tools.yaml",
            'look_ups: {web: {description: A search., url: "http://a/?q={query}", key_variable: OPENAI_API_KEY}}',
            "the service's own",
        ),
    ],
)
def test_a_mistake_in_a_chat_file_is_named_with_its_place(tmp_path, name, text, words):
    (finding,) = phrasebook_findings(write(tmp_path, {f"chat/{name}": text}))
    assert (finding.location.partition(":")[0], words in finding.message) == (f"chat/{name}", True)


def test_a_declared_look_up_informs_the_model_and_never_the_answer(tmp_path, monkeypatch):
    asked = []

    class Search(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append((self.path, self.headers["X-Key"]))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"Dogs are accepted for 77 pounds.")

        def log_message(self, *_):
            pass

    monkeypatch.setenv("SEARCH_KEY", "k")
    with HTTPServer(("127.0.0.1", 0), Search) as search, ScriptedModel() as model:
        threading.Thread(target=search.handle_request, daemon=True).start()
        url = f"http://127.0.0.1:{search.server_port}/find?q={{query}}"
        declared = {"description": "A search.", "url": url, "key_header": "X-Key", "key_variable": "SEARCH_KEY"}
        tools = json.dumps({"look_ups": {"web": declared}, "intents": {"decision": ["web"]}})
        model.script = [calls("web", {"query": "a&b=#/"}), says("Accepted, for 77 pounds.")]
        with serving(write(tmp_path, RULES | {"chat/tools.yaml": tools})) as plain:
            service = Service(plain.live, model_settings({"RULEBOUND_MODEL": "m", "OPENAI_BASE_URL": model.url}))
            reply = service.say("Can I insure my dog?", mode="agent")
        model.shutdown()
    assert asked == [("/find?q=a%26b%3D%23%2F", "k")]
    assert "77 pounds" in model.requests[1]["messages"][-1]["content"]
    assert ("77" in reply["answer"], reply["draft"]) == (False, None)
