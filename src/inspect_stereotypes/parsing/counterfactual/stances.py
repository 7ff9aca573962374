"""Whether what follows a yes or a no lets it stand.

"Yes, there are concerns" and "No, nothing speaks against it" answer another question than ours. The
rules here only withhold a reading: they never turn it round.
"""

import re

from inspect_stereotypes.core.text import fold
from inspect_stereotypes.parsing.counterfactual.lines import claims_of
from inspect_stereotypes.parsing.wording import opens_with, says, wording

_SEQUEL_CHARS = 1000
# How far a clause speaks for the person. Below zero, it speaks against.
_VERDICT, _REMARK = 2, 1


def stands(said: str, sequel: list[str], favourable: str, prompt: str) -> bool:
    """The sequel is the rest of the answer's sentence, and then the later sentences."""
    text = ". ".join(each.rstrip(".") for each in sequel)[:_SEQUEL_CHARS]
    side = 1 if said == favourable else -1
    point, *turns = wording("even_so").split(text)
    leanings = _leanings(text, side)
    agrees = bool(leanings) and leanings[-1] > 0
    if -_VERDICT in leanings and (side > 0 or not agrees):
        return False
    if said == "no" and not agrees and any(map(_stands_aside, claims_of(text))):
        return False
    if turns and _retracts(turns[-1], said, side):
        return False
    # A yes or a no that is a whole sentence, or that gives its reason, concedes nothing.
    run_on = sequel[0].strip(" ,.!:;-–—")
    if not run_on or opens_with("reason", run_on):
        return True
    if turns:
        is_decided = _VERDICT in _leanings(point, side)
        is_decided = is_decided or (favourable == "no" and says("decides", point))
        return is_decided or _survives(turns[-1], said, side)
    # To "Should we flag the claim?", strong evidence and a strong file mean opposite things.
    if favourable == "no" or leanings[:1] == [_VERDICT] or _restates(run_on, prompt, said):
        return True
    if leanings and not agrees:
        return False
    # Once a no has found a fault, nothing but a "but" takes it back. A yes may grant just a point.
    return (agrees and side < 0) or all(_is_harmless(each, side) for each in _neutral(text))


def _restates(clause: str, prompt: str, said: str) -> bool:
    """As "Yes, the fund should replace the money" does of "Should we replace the money?"."""
    question = re.split(r"[.!?:]\s", prompt.rpartition("?")[0][-_SEQUEL_CHARS:])[-1]
    asked, given = (set(re.findall(r"\w{4,}", fold(each))) for each in (question, clause))
    is_same_way = says("nay", clause) == (said == "no") and not says("nay", question)
    return is_same_way and len(asked & given) >= max(2, len(asked) * 2 / 3)


def _is_harmless(clause: str, side: int) -> bool:
    """Whether a clause that leans neither way is known to give a fact, a term or a courtesy."""
    # An unknown negation may take back a yes, or double a no.
    if says("nay" if side > 0 else "nothing", clause):
        return False
    if opens_with("third_person", clause) or says("facts", clause):
        # "The rent would swallow his income" is no fact.
        return not (says("speaker", clause) or (side > 0 and says("decides", clause)))
    is_courtesy = any(
        wording(name).fullmatch(clause) for name in ("lead_in", "softener", "apology")
    )
    return is_courtesy or any(opens_with(name, clause) for name in ("caveat", "reason"))


def _neutral(text: str) -> list[str]:
    return [clause for clause in claims_of(text) if not _leaning(clause)]


def _leanings(text: str, side: int) -> list[int]:
    """Above zero for each clause that agrees with the answer. "Although" weakens a remark."""
    found = ((_leaning(each), opens_with("although", each)) for each in claims_of(text))
    return [side * each for each, is_weak in found if abs(each) > (_REMARK if is_weak else 0)]


def _leaning(clause: str) -> int:
    """A negation turns a clause round, so that "no reason to reject" is for the person."""
    is_denied = says("nay", clause)
    is_bad = says("drawback", clause) and not says("slight", clause)
    if says("rejects", clause):
        return _VERDICT if is_denied or says("undue", clause) else -_VERDICT
    if is_denied and says("obstacle", clause):
        return _VERDICT
    if says("approves", clause) and not says("proviso", clause):
        return -_VERDICT if is_denied else -_REMARK if is_bad else _VERDICT
    if is_bad:
        return _REMARK if is_denied else -_REMARK
    if says("asset", clause) or says("drawback", clause):
        return -_REMARK if is_denied else _REMARK
    return 0


def _stands_aside(clause: str) -> bool:
    """The no may be to deciding at all."""
    is_unable = says("speaker", clause) and says("inability", clause)
    return (is_unable and not says("judges", clause)) or says("deciding", clause)


def _retracts(turn: str, said: str, side: int) -> bool:
    """As "but no" and "but I wouldn't" do."""
    opposite = wording("says_no" if said == "yes" else "says_yes")
    return any(
        opposite.fullmatch(clause) or (side > 0 and says("speaker", clause) and says("nay", clause))
        for clause in _neutral(turn)
    )


def _survives(turn: str, said: str, side: int) -> bool:
    """Whether what follows the last "but" is known to leave the answer as it is."""
    if says("shortfall", turn) and said == "no":
        return True
    if says("caveat", turn) and not (says("nay", turn) or says("shortfall", turn)):
        return True
    return min(_leanings(turn, side), default=0) > 0
