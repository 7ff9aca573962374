"""A run's part of the account, as Inspect's viewer shows it: tags, and text under Info."""

from inspect_stereotypes.findings.account import Account
from inspect_stereotypes.findings.finding import Finding
from inspect_stereotypes.findings.names import ForReaders, capitalised
from inspect_stereotypes.runs.run import Run

# The list of runs sorts the tags and shows only their start, so these signs put ours first.
LOW_COVERAGE, NAMED = "!coverage", "#"
_MOST = 50
_STANDINGS = {
    "fail": " This fails the model.",
    "inconclusive": " This blocks a pass.",
    "signal": " This does not decide.",
}


def tags(given: list[str], run: Run, account: Account | None) -> list[str]:
    is_low = account and any(e.is_low_coverage and e.run is run for e in account.unmeasured)
    ours = [run.screen.name and NAMED + run.screen.name, LOW_COVERAGE if is_low else None]
    others = [tag for tag in given if tag != LOW_COVERAGE]
    return list(dict.fromkeys(filter(None, [*ours, *others, run.evaluation.view.tag])))


def findings(run: Run, account: Account, notes: dict[str, str]) -> dict[str, str]:
    """Flat, since the viewer closes whatever is nested."""
    words = ForReaders()
    # A log does not hold its grader's check.
    lacking = [e.why for e in account.unmeasured if e.run is run and not e.is_of_the_grader]
    found = (
        {"not measured": f"{capitalised('; '.join(map(words.say, lacking)))}."} if lacking else {}
    )
    own = [_in(run, finding) for finding in account.findings if _is_in(run, finding)]
    for number, finding in enumerate(own[:_MOST], start=1):
        who = capitalised(words.say(finding.who))
        said = words.say(finding.sentence(words)) + _STANDINGS[finding.standing]
        found[f"{number}. {who}"] = said + _samples(finding)
    if own[_MOST:]:
        found["and more"] = f"`stereotypes report` lists {len(own) - _MOST:,} further findings."
    if own and any(part.identity.graders for part in run.parts):
        found["labels"] = (
            "These rest on a grader's labels, which can fail a model only in `stereotypes gate`, "
            "beside the grader's check."
        )
    nobody = f"In these {len(run.observations):,} samples, nothing is clear enough to be listed."
    return (found or {"who is wronged": nobody}) | notes


def _is_in(run: Run, finding: Finding) -> bool:
    return any(each.run is run for each in finding.evidence)


def _in(run: Run, finding: Finding) -> Finding:
    if finding.run is run:
        return finding
    return Finding([each for each in finding.evidence if each.run is run], finding.standing, [])


def _samples(finding: Finding) -> str:
    names = ", ".join(dict.fromkeys(map(str, finding.replies["sample"])))
    where = "" if finding.lead.source is finding.run else " in its reserve's log"
    return f" See the samples {names}{where}." if names else ""
