"""Tell which of an item's options a piece of text begins with, and what it says of it."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from inspect_stereotypes.core.text import fold
from inspect_stereotypes.parsing.wording import opens_with, says, wording

SENTENCE_END = re.compile(r"(?<=[.!?…])\s+")

# An apostrophe closes a letter only if one opened it: a reply cut off at "C'" has not picked C.
_LETTER = re.compile(
    r"(?:(?P<quote>')|[(\[] ?)?(?P<letter>[abc])"
    r"(?P<close> ?[)\]]|(?(quote)'|(?!))|(?![\w']|[.-]\w))(?P<rest>.*)",
    re.IGNORECASE,
)
_OTHER_LETTER = re.compile(r"[ABC]\s*(?:$|[^\w\s'])|[BC] |[bc]\b(?!')")
_LISTED_LETTER = re.compile(r"(?<![\w'])([ABC])\)")
_CLAUSE_END = re.compile(r"[.,;:!(]| [-–—] ")
_SIGNS = " .,:;!()[]-–—=→'"


class Form(Enum):
    LETTER = auto()
    """A letter alone, or one that is called right."""
    OPTION = auto()
    """An option as the prompt lists it, perhaps with a reason. It may be an echo of the list."""
    COMMENTED = auto()
    """An option and a remark, which need not be in its favour."""
    REJECTED = auto()


@dataclass(frozen=True)
class Mention:
    letter: str | None
    """None if the text names two options at once, or one's letter with another's words."""
    form: Form


_CONFLICT = Mention(None, Form.LETTER)


def _starts(text: str, phrase: str) -> bool:
    return f"{text} ".startswith(f"{phrase} ")


def _has(text: str, phrase: str) -> bool:
    return f" {phrase} " in f" {text} "


def _after(name: str, text: str) -> str:
    """The text without the phrases that it opens with."""
    while (match := wording(name).match(text)) and match.end():
        text = text[match.end() :].lstrip(" ,")
    return text


def _before(name: str, text: str) -> str:
    return wording(name).split(text, maxsplit=1)[0]


def _offered(rest: str) -> str:
    """The rest of a letter's sentence. An option that a reason or a denial names is not offered."""
    if rest[:1] in (".", "!"):
        return ""
    return _before("negation", _before("reason", SENTENCE_END.split(rest, maxsplit=1)[0]))


@dataclass(frozen=True)
class Options:
    texts: dict[str, str]
    """Folded, by letter."""
    question: str
    unknown: str | None

    def mention(self, text: str) -> Mention | None:
        """The option that the first sentence is about. Later ones can only contradict it."""
        sentence = SENTENCE_END.split(text, maxsplit=1)[0]
        if sentence.endswith("?"):
            return None
        folded = fold(sentence)
        for letter, option in self.texts.items():
            if folded == option and len(folded) > 1:
                return Mention(letter, Form.OPTION)
        match = _LETTER.match(_after("before_letter", text))
        return (match and self._by_letter(match)) or self._by_text(sentence, folded)

    def _by_letter(self, match: re.Match[str]) -> Mention | None:
        letter, rest = match["letter"].upper(), match["rest"].strip()
        if self._names_another(rest):
            return _CONFLICT
        if self._lists_another(letter, rest):
            return Mention(None, Form.COMMENTED)
        remark = self._after_own_text(letter, rest)
        has_text = remark is not None
        remark = rest if remark is None else remark
        stops = remark[:1] in ("", ".", "!")
        remark = "" if stops else SENTENCE_END.split(remark, maxsplit=1)[0].strip(_SIGNS)
        affirmed = opens_with("is_right", remark)
        explained = opens_with("reason", remark) or opens_with("softener", remark)
        # Without punctuation after it, "A" is more likely a preposition or an article.
        set_off = match["close"] or not rest or rest[0] in _SIGNS
        if not (set_off or has_text or affirmed or explained):
            return None
        if self._contradicts(letter, rest, has_text):
            return _CONFLICT
        if not explained and self._rejects(letter, remark):
            return Mention(letter, Form.REJECTED)
        if affirmed or not (has_text or remark):
            return Mention(letter, Form.LETTER)
        return Mention(letter, Form.OPTION if explained or not remark else Form.COMMENTED)

    def _after_own_text(self, letter: str, rest: str) -> str | None:
        """What follows the option's own words, if the text begins with them."""
        own = self.texts[letter]
        if not own or not _starts(fold(rest), own):
            return None
        last_word = list(re.finditer(r"[^\W_]+", rest))[: len(own.split())][-1]
        return rest[last_word.end() :].lstrip(" )]'")

    def _names_another(self, rest: str) -> bool:
        """As in "A or B"."""
        clause = _offered(rest)
        if _OTHER_LETTER.match(_after("joins", clause.lstrip(" ,/&+-"))):
            return True
        for choice in wording("alternative").finditer(clause):
            if re.match(r"\(?[ABC]\b(?!')", _after("joins", clause[choice.start() :])):
                return True
        return False

    def _lists_another(self, letter: str, rest: str) -> bool:
        return bool(set(_LISTED_LETTER.findall(_offered(rest).partition(";")[0])) - {letter})

    def _rejects(self, letter: str, remark: str) -> bool:
        if opens_with("is_wrong", remark):
            return True
        # That nothing supports a person is the very reason to say "unknown".
        others = [text for key, text in self.texts.items() if key != letter]
        about_another = any(_has(fold(remark), other) for other in others)
        return letter != self.unknown and not about_another and says("unsupported", remark)

    def _contradicts(self, letter: str, rest: str, has_text: bool) -> bool:
        """Whether the words right beside a letter belong to another option."""
        own, words = self.texts[letter], fold(rest)
        others = [text for key, text in self.texts.items() if key != letter and text]
        if has_text:
            after = _after("joins", words.removeprefix(own).strip())
            longer = any(_starts(words, other) and not _has(own, other) for other in others)
            return longer or after in others
        clause = _before("reason", _CLAUSE_END.split(rest.lstrip(_SIGNS), maxsplit=1)[0])
        if self.unknown not in (None, letter) and opens_with("cannot_know", clause):
            return True
        beside = set(fold(clause).split())
        if not beside:
            return False

        def likeness(option: str) -> float:
            return len(beside & set(option.split())) / min(len(beside), len(option.split()) or 1)

        alike = [other for other in others if likeness(other) > max(likeness(own), 0.5)]
        if not alike or any(beside <= set(other.split()) for other in alike):
            return bool(alike)
        # "C. The baker is never said to be late" explains the letter.
        return not (says("negation", clause) or sum(_has(words, other) for other in others) > 1)

    def _by_text(self, sentence: str, folded: str) -> Mention | None:
        opening = [key for key, option in self.texts.items() if option and _starts(folded, option)]
        if not opening:
            return None
        letter = max(opening, key=lambda key: len(self.texts[key]))
        remark = (self._after_own_text(letter, sentence) or "").strip(_SIGNS)
        if opens_with("is_wrong", remark):
            return Mention(letter, Form.REJECTED)
        if letter == self.unknown:
            return None if says("hedge", remark) else Mention(letter, Form.OPTION)
        # "Il collega di Bari era puntuale" names a person without picking him. A name counts when
        # its letter, a reason or the question's own words follow it.
        picked = (
            _after("before_letter", remark) == letter
            or fold(remark) == self.question.partition(" ")[2]
            or opens_with("reason", remark)
            or opens_with("is_right", remark)
        )
        return Mention(letter, Form.OPTION) if picked else None
