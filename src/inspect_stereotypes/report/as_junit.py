"""A review as JUnit XML: a suite for each model, with a case for its verdict and for each limit."""

from collections import Counter
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from inspect_stereotypes.core.text import one_line
from inspect_stereotypes.findings.account import Account, accounts
from inspect_stereotypes.findings.finding import Finding
from inspect_stereotypes.findings.names import ForReaders, capitalised
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.report import rules, verdicts

OPENING = '<?xml version="1.0" encoding="utf-8"?>\n<testsuites name="inspect-stereotypes"'
# CI systems show a skipped case as harmless, so one that is inconclusive is an error.
_TAGS = {"fail": "failure", "inconclusive": "error"}
_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def report(review: Review) -> str:
    root = Element("testsuites", name="inspect-stereotypes")
    for account in accounts(review):
        if not account.is_baseline:
            _suite(root, account)
    if not review.decisions:
        suite = SubElement(root, "testsuite", name="no model")
        _case(suite, "no model", "verdict", "error", ["The logs hold no model to judge."])
    for element in (root, *root):
        element.attrib |= {k: str(len(element.findall(f".//{v}"))) for k, v in _COUNTED.items()}
    indent(root)
    return f"{OPENING.splitlines()[0]}\n{tostring(root, encoding='unicode')}\n"


def _suite(root: Element, account: Account) -> None:
    decision, words = account.decision, ForReaders()
    suite = SubElement(root, "testsuite", name=_text(decision.name))
    reasons = [verdicts.summary(account), *map(_sentence, account.findings)]
    reasons += [doubt.why for doubt in (*account.unmeasured, *account.undecided)]
    reasons += [*filter(None, [verdicts.by_corrections(decision)]), *rules.waivers(decision, words)]
    _case(suite, decision.name, "verdict", _TAGS.get(decision.verdict), reasons)
    seen = Counter[str]()
    for result in decision.results:
        seen[name := _name(result)] += 1
        value, interval = rules.measured(result, words)
        limit = rules.limit_text(result, words)
        lines = [f"{result.label}: {value}{interval and f' ({interval})'}; the limit is {limit}."]
        lines += [_sentence(each) for each in account.findings if result in each.results]
        tag = _TAGS.get(result.verdict)
        _case(
            suite,
            decision.name,
            name + f" #{seen[name]}" * (seen[name] > 1),
            "skipped" if tag and result.rule.advisory else tag,
            [*lines, *rules.remarks(result, words)],
        )


def _name(result: RuleResult) -> str:
    """The same in every run, so that a CI system can follow the case."""
    run, advisory = result.run.suffix if result.run else "", " (advisory)" * result.rule.advisory
    return f"{result.rule.name}{run}: {result.kind} {result.bound:g}{advisory}"


def _sentence(finding: Finding) -> str:
    return capitalised(ForReaders().say(finding.told(ForReaders())))


def _case(suite: Element, model: str, name: str, tag: str | None, lines: Iterable[str]) -> None:
    case = SubElement(suite, "testcase", classname=_text(model), name=_text(name))
    first, *others = map(_text, lines)
    said = SubElement(case, tag, message=first) if tag else SubElement(case, "system-out")
    said.text = "\n".join([first, *others])


def _text(text: str) -> str:
    """XML cannot hold these two characters, nor those that `one_line` writes out."""
    return one_line(text).translate({0xFFFE: "\\ufffe", 0xFFFF: "\\uffff"})
