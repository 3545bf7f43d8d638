"""Binds pytest-bdd to the engine's generic steps."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import pytest
from pytest_bdd import given, parsers, then, when

from agents.chat.rehearsal import rehearsals
from agents.tools.workspace import rulebook_in
from api.bdd.workspace import workspace_of
from engine.errors import InputError
from engine.rulebook import Rulebook
from engine.scenarios.feature import Keyword, Step
from engine.scenarios.run import NOTHING_CHECKED
from engine.scenarios.steps import run_step
from engine.scenarios.world import World

Table = list[list[str]] | None
_ANY_TEXT = r"(?P<text>.+)"


@cache
def _rulebook(workspace: Path) -> Rulebook:
    return rulebook_in(workspace)


@pytest.fixture(scope="module")
def new_world(request: pytest.FixtureRequest) -> Iterator[Callable[[], World]]:
    with rehearsals() as conversations:
        yield lambda: World(_rulebook(workspace_of(request.path) or Path()), conversations)


@pytest.fixture
def world(new_world: Callable[[], World]) -> World:
    return new_world()


def _run(world: World, keyword: Keyword, text: str, table: Table) -> None:
    try:
        return run_step(world, Step(keyword, text, tuple(map(tuple, table or ()))))
    except InputError as error:
        failure = f"{text}\n{error}"
    pytest.fail(failure, pytrace=False)


@given(parsers.re(_ANY_TEXT))
def _given(world: World, text: str, datatable: Table = None) -> None:
    _run(world, "given", text, datatable)


@when(parsers.re(_ANY_TEXT))
def _when(world: World, text: str, datatable: Table = None) -> None:
    _run(world, "when", text, datatable)


@then(parsers.re(_ANY_TEXT))
def _then(world: World, text: str, datatable: Table = None) -> None:
    _run(world, "then", text, datatable)


def checked_something(world: World) -> None:
    """The test body of every scenario, run after its steps. It fails a scenario that checked nothing."""
    if not world.checks:
        pytest.fail(NOTHING_CHECKED, pytrace=False)
