"""Fuzzes a reader, guided by coverage. Any error but one that is written for the user is a fault.

It needs `pip install atheris`, and starts from the starter's own rules and workbooks.
"""

import argparse
import io
import os
import re
import sys
import traceback
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from xml.sax.saxutils import escape

import atheris

with atheris.instrument_imports(include=["engine"]):
    import engine.pricing.quote
    import engine.sheets.workbook  # noqa: F401  # Both are otherwise imported later, and would go unwatched.
    from engine.decisions.case import Case
    from engine.errors import InputError
    from engine.explanation import explain
    from engine.language.library import standard_functions
    from engine.language.names import Names
    from engine.language.parser import parse
    from engine.language.unary_parser import parse_test
    from engine.loading.assembly import Assembly, read_rulebook
    from engine.loading.files import RuleFiles
    from engine.proof.check import check_assembled
    from engine.sheets.tabular import data_rows
    from engine.writing.as_sheet import as_xlsx
    from engine.writing.written import written

ROOT = Path(__file__).parents[2]
_FACTS = b"""facts:
  {n: number, i: {type: integer, min: 0}, m: money, d: date, t: text, b: boolean, out: number,
   o: {type: number, optional: yes}, c: {type: choice, values: [fire, flood, theft], groups: {wet: [flood]}},
   l: {type: integer, many: yes}}"""
_GIVEN = {"n": "1.5", "i": 30, "m": 800, "d": "2026-01-31", "t": "x", "b": True, "c": "fire", "l": [3, 40], "o": "none"}
_TESTED, _RESULTS, _DAY = "nimdtbclo", "nidtbl", date(2026, 3, 1)
_TESTS = (
    "[18..35)",
    "not(fire, wet)",
    "> i + 10",
    "at least 5L",
    "18-35",
    '"a", "b"',
    "2026-01-01 to 2026-03-01",
    "none",
)
_EXPRESSIONS = (
    "if b and c in (fire) then l[1] else -n ** 2",
    "add_business_days(d, i)",
    "string(n) + t",
    "sum(l) / count(l)",
)
_CSV = b"""Fees
hit;first
id;when i;when c;then out;because;valid_from
a;18-35;fire;1.5;Young {i};31/01/2026
b;;;= m * 18%;;
"""
_DATA = b'ref,i,m,d,c,l\na,30,"1,200.50",13/01/2026,Fire,"3,4"\nTotal,,5\n'
_NAMES = Names(read_rulebook(RuleFiles({"rules/facts.yaml": _FACTS})).logic.facts, standard_functions())


def _tried(files: dict[str, bytes]) -> None:
    """Reads and checks them, and rules on a whole case and on an empty one."""
    assembly = Assembly(RuleFiles({"rules/facts.yaml": _FACTS, **files}))
    rulebook = assembly.rulebook()
    check_assembled(assembly, rulebook, lambda _: ())
    assembly.findings.raise_any()
    for facts in (_GIVEN, {}):
        case = Case(rulebook.vocabulary.read(facts), _DAY)
        for name, decision in rulebook.decisions.items():
            (ruling := rulebook.decide(name, case)).to_json()
            explain(rulebook.logic, decision, case, ruling, partial(rulebook.decide, name))
    for name in rulebook.products:
        family = rulebook.vocabulary.read({"adults": [32], "sum_insured": 500_000})
        rulebook.quote(name, Case(family, _DAY)).to_json()


def _quoted(data: bytes) -> str:
    return "'" + data.decode(errors="ignore").replace("'", "''") + "'"


def tests(data: bytes) -> None:
    """Most texts stop at the parser, which is far quicker by itself."""
    fact = _TESTED[data[0] % len(_TESTED)]
    parse_test(data[1:].decode(errors="ignore"), _NAMES.fact(fact), _NAMES)
    rule = f"{{when: {{{fact}: {_quoted(data[1:])}}}, then: {{out: 1}}}}"
    _tried({"rules/a.yaml": f"decision: a\nrules: [{rule}]".encode()})


def feel(data: bytes) -> None:
    """The same text as a DMN model's expression, and as a cell of its table."""
    text = escape(data.decode(errors="ignore"))
    parse(data.decode(errors="ignore"), dmn=True)
    literal = f'<decision name="b"><literalExpression><text>{text}</text></literalExpression></decision>'
    rule = f"<rule><inputEntry><text>{text}</text></inputEntry><outputEntry><text>b</text></outputEntry></rule>"
    table = f"<decisionTable><input><inputExpression><text>b</text></inputExpression></input><output/>{rule}"
    model = f'<definitions>{literal}<decision name="a">{table}</decisionTable></decision></definitions>'
    _tried({"rules/a.dmn": model.encode()})


def expressions(data: bytes) -> None:
    parse(data[1:].decode(errors="ignore"), _NAMES.facts)
    kind = {"n": "number", "i": "integer", "d": "date", "t": "text", "b": "boolean", "l": "{type: number, many: yes}"}
    declared, result = kind[_RESULTS[data[0] % len(_RESULTS)]], _quoted(b"= " + data[1:])
    _tried({"rules/a.yaml": f"facts: {{r: {declared}}}\n---\ndecision: a\nrules: [{{then: {{r: {result}}}}}]".encode()})


class Sheets:
    """The first byte chooses: a CSV of rules or of data, a workbook's own bytes, or one XML part of a workbook."""

    def __init__(self) -> None:
        self._rulebook = read_rulebook(RuleFiles({"rules/facts.yaml": _FACTS, "rules/a.csv": _CSV}))
        grid = (ROOT / "rules/products/senior_health.xlsx").read_bytes()
        self._books = {"rules/a.xlsx": as_xlsx(written(self._rulebook.decision("a"))), "rules/products/a.xlsx": grid}
        self._parts = [
            (path, part)
            for path, content in self._books.items()
            for part in zipfile.ZipFile(io.BytesIO(content)).namelist()
            if re.search("sheet1|sharedStrings|styles|workbook.xml$", part)
        ]

    def seeds(self) -> Iterator[bytes]:
        yield from (b"\0" + _CSV, b"\1" + _DATA, b"\2" + self._books["rules/a.xlsx"])
        for number, (path, part) in enumerate(self._parts, 3):
            yield bytes([number]) + zipfile.ZipFile(io.BytesIO(self._books[path])).read(part)

    def __call__(self, data: bytes) -> None:
        choice, content = data[0] % (len(self._parts) + 3), data[1:]
        path = ("rules/a.csv", "data.csv", "rules/a.xlsx", *(path for path, _ in self._parts))[choice]
        if choice > 2:
            with (
                zipfile.ZipFile(io.BytesIO(self._books[path])) as old,
                zipfile.ZipFile(new := io.BytesIO(), "w") as out,
            ):
                for part in old.namelist():
                    out.writestr(part, content if part == self._parts[choice - 3][1] else old.read(part))
            content = new.getvalue()
        vocabulary = self._rulebook.vocabulary
        with suppress(InputError):
            for row in data_rows(path, io.BytesIO(content), vocabulary.find):
                with suppress(InputError):
                    vocabulary.read({header: cell for header, cell in row.cells.items() if vocabulary.find(header)})
        _tried({path: content})


def _seeds(texts: tuple[str, ...], in_the_starter: str, kinds: str) -> list[bytes]:
    rules = "".join(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("rules/**/*.yaml")))
    found = [re.sub(r"\b[a-z]+[_.][a-z_.]+\b(?!\()", "n", text) for text in re.findall(in_the_starter, rules)]
    return [bytes([number]) + text.encode() for text in sorted({*texts, *found}) for number in range(len(kinds))]


def fuzz(read: Callable[[bytes], None], seeds: list[bytes], seconds: int) -> None:
    """libFuzzer would stop at the first fault, and never returns. So faults are gathered, and the end is ours."""
    faults: set[str] = set()
    runs, refused, end = 0, 0, monotonic() + seconds

    def one(data: bytes) -> None:
        nonlocal runs, refused
        runs += 1
        try:
            read(data or b"\0")
        except InputError:
            refused += 1
        except Exception as error:
            if (place := f"{type(error).__name__} {traceback.extract_tb(error.__traceback__)[-1]}") not in faults:
                faults.add(place)
                print(repr(data[:2000]), traceback.format_exc(-4), sep="\n", flush=True)
        if monotonic() > end:
            print(f"{runs:,} inputs, {refused:,} refused with a message, {len(faults)} faults", flush=True)
            corpus.cleanup()
            os._exit(bool(faults))

    corpus = TemporaryDirectory()
    for number, seed in enumerate(seeds):
        Path(corpus.name, str(number)).write_bytes(seed)
    atheris.Setup([sys.argv[0], corpus.name, "-seed=1", "-timeout=30", "-verbosity=0", "-rss_limit_mb=4096"], one)
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=["tests", "expressions", "feel", "sheets"])
    parser.add_argument("--seconds", type=int, default=600)
    wanted = parser.parse_args()
    if wanted.reader == "tests":
        fuzz(tests, _seeds(_TESTS, r'"([\[(<>][^"]+)"', _TESTED), wanted.seconds)
    elif wanted.reader == "expressions":
        calls = (
            f"{name}({given})" for name in standard_functions() for given in ("n", "l", "d, as_of", "t, 2", "m, 2")
        )
        fuzz(expressions, _seeds((*_EXPRESSIONS, *calls), r'"= ([^"]+)"', _RESULTS), wanted.seconds)
    elif wanted.reader == "feel":
        manual = (ROOT / "docs/reference/rules.md").read_text(encoding="utf-8")
        fuzz(
            feel,
            [text.encode() for text in sorted(set(re.findall(r"`([^`\n]*[(\[{][^`\n]*)`", manual)))],
            wanted.seconds,
        )
    else:
        fuzz(sheets := Sheets(), list(sheets.seeds()), wanted.seconds)


if __name__ == "__main__":
    main()
