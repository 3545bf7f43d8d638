"""Finds everything that can be found wrong with a rulebook without running a scenario."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from difflib import get_close_matches
from itertools import groupby

from babel.numbers import is_currency

from engine.decisions.calculation import tables_of
from engine.decisions.table import Table
from engine.errors import InputError, nearest
from engine.facts.values import fold
from engine.findings import Finding, Findings
from engine.loading.assembly import Assembly
from engine.loading.files import RuleFiles
from engine.proof.dead_rules import fewer_dead_rules
from engine.proof.tables import prove
from engine.rulebook import Rulebook
from engine.unreviewed import UNREVIEWED, why_not_publishable


def check(files: RuleFiles, also: Callable[[Rulebook], Iterable[Finding]] = lambda _: ()) -> list[Finding]:
    """Reads the rule files and lists every finding in them.

    Errors come first, and each severity is in the order of files and lines. `also` checks what lies outside the rules.
    """
    assembly = Assembly(files)
    return check_assembled(assembly, assembly.rulebook(), also)


def check_assembled(
    assembly: Assembly, rulebook: Rulebook, also: Callable[[Rulebook], Iterable[Finding]]
) -> list[Finding]:
    """Does the same as `check`, for files that have been read already."""
    found = [*assembly.findings, *fewer_dead_rules(_proofs(rulebook, assembly.faulty)), *_product_findings(rulebook)]
    found += [
        *rulebook.notes.findings,
        *_unchained(rulebook),
        *_ambiguous_words(rulebook),
        *_misspelt_products(rulebook),
        *_unread_files(assembly.files),
        *_names_taken_for_text(rulebook),
        *_undeclared_in_requests(rulebook),
        *_unreviewed(rulebook),
    ]
    return sorted([*found, *also(rulebook)], key=_order)


def _order(finding: Finding) -> tuple[int, list[str]]:
    place = [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", finding.location)]
    return ["error", "warning", "note"].index(finding.severity), place


def _proofs(rulebook: Rulebook, faulty: Collection[str]) -> Iterator[Finding]:
    """Proves each decision's tables, except where it reads something that has a mistake of its own."""
    logic = rulebook.logic
    for decision in rulebook.decisions.values():
        behind = [*logic.reach(decision.reads), *(link.name for link in logic.chain(decision))]
        if any(name in faulty for name in behind):
            continue
        for table in tables_of(decision):
            yield from prove(table, logic, is_step=table is not decision)


def _unreviewed(rulebook: Rulebook) -> Iterator[Finding]:
    """Warns once of each decision that holds marks, and of each other part that is marked."""
    for _, same in groupby(rulebook.notes.unreviewed, key=lambda mark: mark.decision or mark.location):
        marks = list(same)
        yield Finding(UNREVIEWED, marks[0].location, why_not_publishable(marks), "warning")


def _undeclared_in_requests(rulebook: Rulebook) -> Iterator[Finding]:
    for request in rulebook.requests.values():
        for name in request.undeclared:
            problem = f'Request "{request.name}" collects "{name}", which is not declared, so any text is taken for it.'
            advice = f"Declare it under facts, with its type and its question.{nearest(name, rulebook.vocabulary)}"
            yield Finding("unknown_fact", request.location, f"{problem}\n{advice}", "warning")


def _product_findings(rulebook: Rulebook) -> list[Finding]:
    found: list[Finding] = []
    unreadable = Findings()
    for product in rulebook.products.values():
        if not is_currency(product.currency):
            found.append(Finding("bad_value", product.location, f'"{product.currency}" is no currency\'s code.'))
        for tariff in product.tariffs:
            try:
                found += tariff.findings()
            except InputError as error:
                unreadable.record(error, product.location)
    return list({(f.code, f.location, f.message): f for f in (*found, *unreadable)}.values())


def _unread_files(files: RuleFiles) -> Iterator[Finding]:
    problem = "A file of this kind is not read, so no ruling uses it."
    advice = "Rules are read from YAML, XLSX, CSV and DMN files. Convert it, or move it out of rules/."
    return (Finding("unread_file", path, f"{problem}\n{advice}", "warning") for path in files.passed_over())


def _names_taken_for_text(rulebook: Rulebook) -> Iterator[Finding]:
    """Warns of a pattern's test that seems to name a fact which is not declared.

    `= broker_id` compares with that fact, or with the text "broker_id" if there is no such fact.
    """
    for pattern in rulebook.logic.patterns.values():
        for test in (test for part in pattern.parts for test in part.tests.values()):
            if (named := re.fullmatch(r"=\s*([a-z]\w*)", test.text)) and not test.expressions:
                problem = f'No fact is called {named[1]}, so "{test.text}" looks for that word.'
                advice = 'Declare the fact. If the word is meant, leave out the "=".'
                yield Finding("unknown_fact", pattern.location, f"{problem}\n{advice}", "warning")


def _unchained(rulebook: Rulebook) -> Iterator[Finding]:
    """Warns where a decision takes from the caller a fact that another decision gives.

    Testing `tier` where `tiering.tier` was meant lets a caller choose what a decision should settle.
    """
    tables = [d for d in rulebook.decisions.values() if isinstance(d, Table) and not d.gives_list]
    givers = {output: table for table in tables for output in table.outputs}
    for decision in rulebook.decisions.values():
        for name in decision.reads:
            giver = None if rulebook.logic.facts[name].null_if_absent else givers.get(name)
            if giver and giver is not decision and name not in {*rulebook.logic.derivations, *giver.reads}:
                problem = f"{decision.name} takes {name} from the caller, though {giver.name} decides it."
                advice = f"To use that decision's result, write {giver.name}.{name}."
                yield Finding("unchained", decision.heading.location, f"{problem}\n{advice}", "warning")


def _ambiguous_words(rulebook: Rulebook) -> Iterator[Finding]:
    """Warns of a word that is listed for two values of a fact. No ruling shows it, but chat has to ask which."""
    for fact in rulebook.vocabulary.values():
        meanings: dict[str, str] = {}
        for value, word in ((value, word) for value, words in fact.words.items() for word in words):
            if (other := meanings.setdefault(fold(word), value)) != value:
                problem = f'"{word}" is a word for both {other} and {value} of {fact.name}, so chat must ask which.'
                yield Finding("ambiguous_word", fact.location, f"{problem}\nList it under one, or neither.", "warning")


def _misspelt_products(rulebook: Rulebook) -> Iterator[Finding]:
    """Warns of a decision whose product is nearly a known name. Chat would pass over the customer's policy."""
    named = [*rulebook.products, *(rulebook.vocabulary["product"].values if "product" in rulebook.vocabulary else ())]
    for decision in rulebook.decisions.values():
        for product in decision.heading.products:
            # A product that has no price is declared nowhere, so only a near miss is taken for a slip.
            if fold(product) not in map(fold, named) and (meant := get_close_matches(product, named, 1, 0.85)):
                problem = f'{decision.name} is for the product "{product}". Did you mean "{meant[0]}"?'
                yield Finding("unknown_product", decision.heading.location, problem, "warning")
