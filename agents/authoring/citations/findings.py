"""Finds sources that lead nowhere, and rules that have drifted from their clauses."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from agents.authoring.citations.figures import rule_figures, stated_figures
from agents.tools.documents.citations import citing_rules, has_changed, resolve
from datamgr.documents.parsing.wordings import Wordings
from datamgr.documents.values import Clause
from engine.decisions.decision import Decision
from engine.decisions.rule import Rule
from engine.errors import InputError
from engine.findings import Finding, Severity
from engine.rulebook import Rulebook

_MOST_STATED = 8


def citation_findings(wordings: Wordings, published: Mapping[str, str], rulebook: Rulebook) -> Iterator[Finding]:
    """Checks each source that a rule or request cites: that it exists, is unchanged and states the figures.

    `published` holds the words that each source had when the rules were last published.
    """
    # Rules may be written before any document is in the workspace.
    severity: Severity = "error" if wordings.paths else "warning"
    for decision, rule in citing_rules(rulebook):
        clauses = []
        for source in rule.source:
            try:
                clauses.append(clause := resolve(wordings, source))
            except InputError as error:
                yield Finding("bad_source", rule.location, f'Rule "{rule.id}" cites {source}.\n{error}', severity)
                continue
            if has_changed(published, source, clause):
                change = first_difference(published[source], clause.text)
                problem = f'{source} has changed since rule "{rule.id}" was published: {change}.'
                advice = "See whether the rule must follow. To publish is to accept the new words."
                yield Finding("drift", rule.location, f"{problem}\n{advice}", "warning")
        if len(clauses) == len(rule.source):
            yield from _unstated(decision, rule, clauses)
    for request in rulebook.requests.values():
        for source in request.source:
            try:
                resolve(wordings, source)
            except InputError as error:
                problem = f'Request "{request.name}" cites {source}.\n{error}'
                yield Finding("bad_source", request.location, problem, severity)
    for source, _, location in rulebook.notes.set_aside:
        try:
            resolve(wordings, source)
        except InputError as error:
            yield Finding("bad_source", location, f"{source} is set aside.\n{error}", "warning")


def _unstated(decision: Decision, rule: Rule, clauses: Sequence[Clause]) -> Iterator[Finding]:
    """Warns of the rule's figures that its clauses do not state and that it does not list as derived."""
    words = [f"{''.join(clause.path[-1:]).removeprefix(clause.section)}. {clause.text}" for clause in clauses]
    stated = [figure for text in words for figure in stated_figures(text)]
    derived = [figure for text in rule.derived for figure in stated_figures(text)]
    if missing := [str(figure) for figure in rule_figures(decision, rule) if not figure.is_in([*stated, *derived])]:
        says = ", ".join(list(dict.fromkeys(map(str, stated)))[:_MOST_STATED]) or "no figure"
        problem = f'Rule "{rule.id}" uses {" and ".join(missing)}, but {" or ".join(rule.source)} says {says}.'
        advice = (
            f'Mend the rule or its source. If the figure is worked out from the clause, add derived: ["{missing[0]}"].'
        )
        yield Finding("drift", rule.location, f"{problem}\n{advice}", "warning")


def first_difference(before: str, after: str) -> str:
    """Describes the first difference between two texts, with a few words around it."""
    old, new = before.split(), after.split()
    steps = SequenceMatcher(None, old, new).get_opcodes()
    _, old_start, old_stop, new_start, new_stop = next(step for step in steps if step[0] != "equal")
    return f'"{_excerpt(old, old_start, old_stop)}" is now "{_excerpt(new, new_start, new_stop)}"'


def _excerpt(words: Sequence[str], start: int, stop: int) -> str:
    return " ".join(words[max(0, start - 3) : min(stop, start + 12) + 2])
