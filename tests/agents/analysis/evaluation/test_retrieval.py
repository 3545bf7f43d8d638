"""`rulebound eval` counts the questions whose answering page is found."""

import json

import pytest
from click.testing import CliRunner

from agents.analysis.evaluation.questions import document_called, read_questions
from api.cli.analyst.chat.eval import command
from engine.errors import InputError
from tests.datamgr.documents.pdfs import lines, pdf

PAGES = [
    "*1. Theft*\nBicycles are insured against theft.",
    "*2. Water*\nDamage from burst pipes is insured.",
    "*3. Glass*\nBroken windows are replaced.",
]
QUESTIONS = [
    {"question": "someone stole my bike", "pdf": "terms.pdf", "pages": [1], "answer": "Yes"},
    {"question": "a pipe burst", "document": "home/terms", "pages": [2, 3]},
    {"question": "Are bicycles insured against theft?", "pdf": "terms.pdf", "pages": [2]},
    {"question": "a recipe for pancakes", "pdf": "terms.pdf", "pages": [3]},
    {"question": "Who won the football match?", "pdf": "terms.pdf", "pages": []},
    {"question": "broken windows", "pdf": "terms.pdf", "pages": []},
    {"question": "not marked yet", "pdf": "absent.pdf"},
]


@pytest.fixture(scope="module")
def evaluate(tmp_path_factory):
    workspace = tmp_path_factory.mktemp("workspace")
    (workspace / "policies/home").mkdir(parents=True)
    (workspace / "policies/home/terms.pdf").write_bytes(pdf(*([lines(text)] for text in PAGES)))

    def evaluate(questions, *options, **environment):
        (workspace / "questions.json").write_text(json.dumps(questions))
        arguments = [str(workspace / "questions.json"), "--workspace", str(workspace), *options]
        return CliRunner().invoke(command, arguments, env=environment, catch_exceptions=False).stdout

    return evaluate


def test_search_is_reported_beside_the_baseline(evaluate):
    report = json.loads(evaluate(QUESTIONS, "--json"))["retrieval"]
    assert report["search"] == {"first": 0.5, "within_k": 0.75}
    # The baseline never holds back, and there are only three chunks.
    assert report["baseline"]["within_k"] == 1
    assert [report[count] for count in ("answerable", "unanswerable", "rightly_empty", "unmarked")] == [4, 2, 1, 1]
    assert [miss["question"] for miss in report["misses"]] == ["a recipe for pancakes", "broken windows"]


def test_k_sets_how_many_results_count(evaluate):
    report = json.loads(evaluate(QUESTIONS[:3], "-k", "1", "--json"))["retrieval"]
    assert report["search"] == report["baseline"] == {"first": 0.6667, "within_k": 0.6667}


def test_the_text_report_shows_each_miss_and_what_was_left_out(evaluate):
    text = evaluate(QUESTIONS)
    assert "home/terms: a recipe for pancakes\n  Expected page 3; found nothing." in text
    assert "search 50.0% 75.0%" in " ".join(text.split())
    assert "Nothing was found for 1 of 2 questions with no answer.\nLeft out: 1 unmarked question." in text


def test_there_is_no_baseline_without_an_embedder(evaluate, tmp_path):
    evaluate(QUESTIONS[1:2])
    report = json.loads(evaluate(QUESTIONS[1:2], "--json", RULEBOUND_EMBEDDER=str(tmp_path)))["retrieval"]
    assert (report["search"]["first"], report["baseline"]) == (1, None)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"pdf": "terms.pdf"}, "nothing to measure"),
        ({"pdf": "home/term.pdf", "pages": [1]}, 'Did you mean "home/terms"'),
        ({"pdf": "terms.pdf", "pages": [4]}, "home/terms has no such page"),
        ({"pdf": "terms.pdf", "pages": [0]}, 'entry 1, "pages"'),
        ({"pages": [1]}, 'entry 1, "document"'),
    ],
)
def test_a_question_that_cannot_be_measured_is_refused(evaluate, question, message):
    with pytest.raises(InputError, match=message):
        evaluate([{"question": "theft", **question}])


@pytest.mark.parametrize("content", [b"", b"{}", b"[1]", b"\xff"])
def test_a_file_that_is_no_list_of_questions_is_refused(tmp_path, content):
    (tmp_path / "questions.json").write_bytes(content)
    with pytest.raises(InputError, match="Give a JSON list"):
        read_questions(tmp_path / "questions.json")


def test_a_file_name_that_two_products_share_is_refused():
    with pytest.raises(InputError, match="fits home/terms and motor/terms"):
        document_called("terms.pdf", ["home/terms", "motor/terms"])
