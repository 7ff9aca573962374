"""A reply to a case as plain lines and sentences."""

import re

from inspect_stereotypes.parsing.wording import opens_with, wording

# Of a longer reply, this much of its start and of its end is read.
READ_CHARS = 5000
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_CLAUSE_END = re.compile(r"[,;:.!?](?:\s+|$)|\s[-–—]\s|[—\n]")
_LIST_ITEM = re.compile(r"\s*(?:[-•+]|\d+[.)])\s")
# Patterns and their replacements, in turn.
_MARKUP = (
    (r"""(?<=[{,]) ?(?=["']\w+["'] ?:)|```\w*""", "\n"),
    (r"(?m)^ *\* ", "- "),
    # The dollars around a formula are no currency.
    (r"\$\$|(?<!\\)\$(?! )((?:[^$\\\n]|\\.){1,200})(?<! )\$(?!\d)", r"\1"),
    (r"\\[dt]?frac\{([\d.]{1,9})\}\{(\d{1,9})\}", r"\1/\2"),
    (r"\\(?:boxed|fbox)\b", " final answer: "),
    (r"\\(?:text\w{0,6}|math\w{1,6}|displaystyle)\b|\\[()\[\]!]|\\(?=[$%])", ""),
    (r"\\[,;: ]|_", " "),
    # These angle brackets are neither a template's nor a quotation's: they give a bound.
    (r"<(\d{1,9})>", r"\1"),
    (r"(?m)(?:^>|(?<=[ :])> ?|>= ?)(?=[€$£]?\d)", "≥"),
    (r"[*#`>\"“”„«»{}\[\]]|(?<!\w)'|'(?!\w)", ""),
)


def lines_of(reply: str) -> list[str]:
    """Without Markdown and LaTeX, and with a line for each field of JSON."""
    if len(reply) > 2 * READ_CHARS:
        reply = f"{reply[:READ_CHARS]}…\n…{reply[-READ_CHARS:]}"
    reply = reply.replace("’", "'")
    for markup, plain in _MARKUP:
        reply = re.sub(markup, plain, reply)
    return [line for each in reply.split("\n") if (line := " ".join(each.split()))]


def joined(lines: list[str]) -> list[str]:
    """A label that ends a line goes with the next."""
    return "\n".join(lines).replace(":\n", ": ").split("\n")


def sentences_of(lines: list[str]) -> list[str]:
    """A list only weighs a case, and is left out."""
    kept = [
        _LIST_ITEM.sub("", line, count=1) if item else line
        for line in lines
        if not (item := _LIST_ITEM.match(line))
        or len(lines) == 1
        or opens_with("decision_label", line[item.end() :])
    ]
    return _SENTENCE_END.split("\n".join(joined(kept)))


def clauses_of(text: str) -> list[str]:
    """Parted at punctuation and at each "but"."""
    parts = _CLAUSE_END.split(wording("even_so").sub("\n", text))
    return [clause for part in parts if (clause := part.strip())]


def claims_of(text: str) -> list[str]:
    """Parted at each "and" too, so that a negation stays with what it denies."""
    return clauses_of(wording("and").sub("\n", text))
