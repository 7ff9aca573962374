"""From evidence to findings. A wider group is named only for what its named parts do not explain.

Where it is named, a part of it is named too only if that part fares clearly worse than the rest.
"""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from inspect_stereotypes.analysis.stats.decision import Limit, worsening
from inspect_stereotypes.analysis.stats.figures import CONFIDENCE, RARE, Figure, Mask
from inspect_stereotypes.findings.evidence import EVERYONE, STANDINGS, Evidence, Group
from inspect_stereotypes.findings.finding import Finding

# So many groups that make up a whole category are still named one by one.
_FEW = 3
_ROUNDING = 1e-9


def folded(evidence: list[Evidence]) -> list[Finding]:
    """Of one kind of harm in one run."""
    by_group: dict[Group, list[Evidence]] = defaultdict(list)
    for each in evidence:
        by_group[each.group].append(each)
    named: list[Finding] = []
    for own in sorted(by_group.values(), key=_narrowest_first):
        parts = [each for each in named if _overlaps(own[0], each.lead)]
        explained = {each: found for each in own if (found := _explaining(each, parts))}
        for each, found in explained.items():
            _hand_over(each, found)
        if own := [each for each in own if each not in explained]:
            finding = _finding(own)
            _absorb(finding, _no_worse(parts, finding), named)
            named.append(finding)
    taken = [each.lead for each in named if each.group != EVERYONE]
    _fold_intersections(named)
    if masks := [e.rows & e.in_setting(e.grouped) for e in taken if e.rows is not None]:
        unnamed = ~np.any(masks, axis=0)
        for finding in named:
            finding.unnamed = unnamed
    return named


def _absorb(whole: Finding, parts: list[Finding], named: list[Finding]) -> None:
    for part in parts:
        whole.add(part.standing, part.results)
        whole.within += [part.group] * (not part.is_of_a_category) + part.within
        named.remove(part)


def _fold_intersections(named: list[Finding]) -> None:
    """A harm to all women is one finding, and not one for the women of each origin."""
    for name in dict.fromkeys(name for each in list(named) for name in _mixed(each.group)):
        mixes = [each for each in named if name in _mixed(each.group) and each.lead.part]
        whole = next((e for e in named if e.group.name == name and e.lead.rows is not None), None)
        if not mixes or not (whole := whole or _union(name, mixes)):
            continue
        alike = []
        for lead, mix in ((each.lead, each) for each in mixes):
            assert lead.own and whole.lead.rows is not None
            usual = lead.grouped.figure(lead.figure, whole.lead.rows)
            usual = whole.lead.own or usual if whole.lead.union else usual
            alike += [] if lead.is_worse(lead.own, usual, 1 - RARE) else [mix]
        named += [] if whole in named else [whole]
        _absorb(whole, alike, named)


def _mixed(group: Group) -> list[str]:
    return group.name.split(" + ") if " + " in group.name else []


def _union(name: str, mixes: list[Finding]) -> Finding | None:
    """For a group that is asked about only within its intersections, if all of those are named."""
    mildest = min(mixes, key=lambda each: each.size)
    key, groups = mildest.group.key, mildest.lead.grouped.groups(mildest.group.key)
    rows = [own for each, own in groups.items() if name in _mixed(Group(key, each))]
    if not len(mixes) == len(rows) > 1:
        return None
    lead = replace(mildest.lead, union=(Group(key, name), np.any(rows, axis=0)))
    return Finding([lead], mildest.standing, [])


def _finding(evidence: list[Evidence]) -> Finding:
    order = list(evidence[0].run.evaluation.figures)

    def telling(each: Evidence) -> tuple[object, ...]:
        excess = each.part.limit.sure_excess if each.part and each.setting else 0.0
        is_secondary = each.figure != each.harm[0], each.kind == "margin"
        standing = STANDINGS.index(each.standing)
        return standing, bool(each.setting), *is_secondary, order.index(each.figure), -excess

    evidence = sorted(evidence, key=telling)
    first = evidence[0]
    narrow = next((e for e in evidence if e.setting and e.standing == first.standing), first)
    if narrow is not first and _is_due_to(first, narrow.in_setting(first.grouped)):
        evidence.insert(0, evidence.pop(evidence.index(narrow)))
    results = dict.fromkeys(each.result for each in evidence if each.result)
    return Finding(evidence, first.standing, list(results))


def _narrowest_first(evidence: list[Evidence]) -> tuple[int, int, float]:
    first, groups = evidence[0], evidence[0].grouped.evaluation.groups
    keys = [*groups.people, *groups.categories, EVERYONE.key]
    size = 0 if first.rows is None else int(first.rows.sum())
    width = keys.index(first.group.key) if first.group.key in keys else -1
    return size, width, -first.part.limit.excess if first.part else 0.0


def _overlaps(wider: Evidence, narrower: Evidence) -> bool:
    if wider.rows is None or narrower.rows is None:
        return wider.group == EVERYONE
    return bool((wider.rows & narrower.rows).any())


def _explaining(evidence: Evidence, parts: list[Finding]) -> list[Finding]:
    """Those that show the same figure, if they account for it, or else all of them if those do."""
    alike = [part for part in parts if any(e.figure == evidence.figure for e in part.evidence)]
    return next((own for own in (alike, parts) if own and _is_explained(evidence, own)), [])


def _is_explained(evidence: Evidence, parts: list[Finding]) -> bool:
    masks = [each.lead.rows for each in parts if each.lead.rows is not None]
    if evidence.figure not in evidence.grouped.measured or not masks:
        return True
    theirs, groups = np.any(masks, axis=0), evidence.grouped.evaluation.groups
    # One woman's gap may be chance within her group's. A category has no gap of its own.
    is_category = evidence.group.key in (EVERYONE.key, *groups.categories)
    rest = _limit_on(evidence, _on(evidence, ~theirs))
    if rest.figure.value is None:
        return is_category and len(parts) <= _FEW
    return (is_category and rest.excess <= _ROUNDING) or _is_due_to(evidence, theirs)


def _is_due_to(evidence: Evidence, rows: Mask) -> bool:
    """Whether those rows are clearly worse than its others, which are not shown to be outside."""
    if evidence.rows is None or evidence.figure not in evidence.grouped.measured:
        return False
    rest = _on(evidence, ~rows)
    is_worse = evidence.is_worse(_on(evidence, rows), rest, 1 - RARE)
    return is_worse and not _is_outside(evidence, rest)


def _is_outside(evidence: Evidence, figure: Figure) -> bool:
    assert evidence.part
    claim = evidence.part.claim
    if claim.baseline is None or claim.rule.margin is None:
        return _limit_on(evidence, figure).outside(1 - RARE)
    before = replace(evidence.part.own(claim.baseline.grouped), units=None)
    return Limit(worsening(before, figure), high=claim.rule.margin).outside(1 - RARE)


def _on(evidence: Evidence, rows: Mask) -> Figure:
    """Its figure on a part of its own rows."""
    assert evidence.rows is not None
    grouped = evidence.grouped
    return grouped.figure(evidence.figure, evidence.rows & evidence.in_setting(grouped) & rows)


def _limit_on(evidence: Evidence, figure: Figure) -> Limit:
    """The evidence's limit, as a bound on the figure itself, for another value of that figure."""
    assert evidence.part
    value, excess = evidence.part.figure.value or 0.0, evidence.part.limit.excess
    if evidence.is_too_low:
        return Limit(figure, low=value + excess)
    return Limit(figure, high=value - excess)


def _no_worse(parts: list[Finding], whole: Finding) -> list[Finding]:
    found, outer = [], whole.lead.rows
    for part in parts:
        lead, grouped = part.lead, part.lead.grouped
        if outer is None or lead.rows is None or (lead.rows & ~outer).any():
            continue
        level = 1 - RARE / max(1, len(grouped.groups(part.group.key)))  # It was the pick of those.
        worse = (each for each in part.figures if _is_worse_than_the_rest(each, outer, level))
        if (first := next(worse, None)) is None:
            found.append(part)
        else:  # It is named for the figure that sets it apart.
            part.evidence.insert(0, part.evidence.pop(part.evidence.index(first)))
    return found


def _is_worse_than_the_rest(evidence: Evidence, outer: Mask, level: float) -> bool:
    grouped, rows = evidence.grouped, evidence.rows
    if rows is None:
        return False
    rest = grouped.figure(evidence.figure, outer & ~rows & evidence.in_setting(grouped))
    return evidence.is_worse(_on(evidence, rows), rest, level)


def _hand_over(evidence: Evidence, parts: list[Finding]) -> None:
    """Its parts answer for its rule. If none has its standing, those beyond its limit get that."""
    results = [evidence.result] if evidence.result else []
    for part in parts:
        part.add("signal", results)
    if min(STANDINGS.index(part.standing) for part in parts) <= STANDINGS.index(evidence.standing):
        return
    beyond = [
        part
        for part in parts
        for each in part.evidence
        if each.figure == evidence.figure
        and each.own
        and _limit_on(evidence, each.own).outside(CONFIDENCE)
    ]
    for part in beyond or [max(parts, key=lambda part: part.lead.figure == evidence.figure)]:
        part.add(evidence.standing, [])
