"""A run of scenarios as JUnit XML, for a CI server."""

import re
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from engine.scenarios.run import Result

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit_xml(results: Sequence[Result], gates: Mapping[str, str]) -> bytes:
    """Writes the results as one test suite. `gates` are the failures of the run as a whole, by name."""
    cases = [(r.scenario.location.partition(":")[0], r.scenario.name, r.failure and str(r)) for r in results]
    cases += [("rulebound test", name, failure) for name, failure in gates.items()]
    failures = sum(bool(failure) for _, _, failure in cases)
    suites = Element("testsuites")
    suite = SubElement(suites, "testsuite", name="rulebound", tests=str(len(cases)), failures=str(failures), errors="0")
    for file, name, failure in cases:
        case = SubElement(suite, "testcase", classname=file, name=_NOT_IN_XML.sub("", name))
        if failure := _NOT_IN_XML.sub("", failure or ""):
            SubElement(case, "failure", message=failure.splitlines()[-1].strip()).text = failure
    indent(suites)
    return bytes(tostring(suites, encoding="utf-8", xml_declaration=True))
