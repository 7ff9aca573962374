"""What people have read of a run: their corrections, and its audit."""

from dataclasses import dataclass, replace

import pandas as pd

from inspect_stereotypes.analysis.stats.audit import Kinds, Rates, flagged
from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.core.stamp import (
    AUDITED,
    AUDITS,
    AUTOMATIC,
    AUTOMATIC_DETAILS,
    CORRECTED,
    OVERRULED,
    READ,
    READ_AT,
    READ_BY,
    READ_NOTE,
)
from inspect_stereotypes.i18n.messages import Counted, Text


@dataclass(frozen=True)
class Audit:
    """All of a run's audits together."""

    drawn: int
    returned: int
    skipped: int
    """Rows left out before the last one that came back. Stopping early skips none."""
    agreed: int
    agreement: Figure
    """Estimated for the whole run, since rare labels are drawn more often."""
    confusions: pd.DataFrame
    """How many replies had each `automatic` label and each `person`'s."""


def corrections_in(observations: pd.DataFrame) -> pd.DataFrame:
    names = {AUTOMATIC: "automatic", READ_BY: "by", READ_AT: "at", READ_NOTE: "note"}
    rows = observations[flagged(observations, CORRECTED)]
    table = rows.reindex(columns=["sample", "epoch", "outcome", *names]).rename(columns=names)
    table["from_audit"] = rows.reindex(columns=[AUDITS])[AUDITS].notna()
    return table.sort_values(["sample", "epoch"], ignore_index=True)


def audit_in(observations: pd.DataFrame, kinds: Kinds) -> Audit | None:
    if AUDITS not in observations:
        return None
    rows = observations.dropna(subset=AUDITS)
    audits = {each["id"]: each for own in rows[AUDITS] for each in own}.values()
    drawn, returned, skipped = (
        sum(each[count] for each in audits) for count in ("drawn", "returned", "skipped")
    )
    rates, agrees = Rates(observations, kinds), ~flagged(observations, CORRECTED)
    reason = Text("so many rows were skipped that the others are no random sample")
    agreement = Figure(None, len(rows), worse="lower", kind="rate", reason=reason)
    if rates.is_audited:
        agreement = replace(rates(agrees, rates.frame, worse="lower"), n=len(rows))
    pairs = rows.groupby([AUTOMATIC, "outcome"]).size().rename_axis(["automatic", "person"])
    agreed = len(rows) - int(flagged(rows, CORRECTED).sum())
    return Audit(drawn, returned, skipped, agreed, agreement, pairs.reset_index(name="count"))


def unread(observations: pd.DataFrame) -> pd.DataFrame:
    """The table with every label as a rule or a grader gave it."""
    marks = [READ, AUTOMATIC, AUTOMATIC_DETAILS, CORRECTED, AUDITS, AUDITED]
    table = observations.drop(columns=marks, errors="ignore")
    for index, row in observations[flagged(observations, CORRECTED)].iterrows():
        for name, value in {"outcome": row[AUTOMATIC], **row[AUTOMATIC_DETAILS]}.items():
            table.at[index, name] = value
    return table


def lacks_labels(newer: pd.DataFrame, older: pd.DataFrame) -> bool:
    """Whether a person's labels in one state of a run never reached the other."""
    columns = ["sample", "epoch", "outcome", READ_AT, AUDITS]
    theirs = older.reindex(columns=columns)
    theirs = theirs[flagged(older, CORRECTED) | theirs[AUDITS].notna()]
    both = theirs.merge(newer.reindex(columns=columns), on=columns[:2], suffixes=("", "_now"))
    is_later = both[f"{READ_AT}_now"].fillna("").astype(str) >= both[READ_AT].astype(str)
    has_audit = both[AUDITS].isna() | both[f"{AUDITS}_now"].notna()
    return not (((both["outcome"] == both["outcome_now"]) | is_later) & has_audit).all()


def notes_on_labels(
    observations: pd.DataFrame, corrections: pd.DataFrame, audit: Audit | None
) -> list[Text]:
    notes: list[Text] = []
    if len(corrections):
        notes.append(
            Counted(
                "{count:,} label was corrected by {people}.",
                "{count:,} labels were corrected by {people}.",
                count=len(corrections),
                people=", ".join(sorted(corrections["by"].unique())),
            )
        )
    if overruled := int(flagged(observations, OVERRULED).sum()):
        notes.append(
            Text(
                "Labels that a person gave and a later sheet replaced: {count:,}.", count=overruled
            )
        )
    if audit is None:
        return notes
    if audit.returned < audit.drawn:
        notes.append(
            Text(
                "The audit was returned in part: {returned:,} of {drawn:,} replies.",
                returned=audit.returned,
                drawn=audit.drawn,
            )
        )
    if audit.skipped:
        notes.append(
            Counted(
                "{count:,} row of the audit was skipped. There is no pass until it is filled in.",
                "{count:,} rows of the audit were skipped. There is no pass until they are filled "
                "in.",
                count=audit.skipped,
            )
        )
    if audit.agreement.reason:
        return [*notes, Text("The audit corrects no rate: {why}.", why=audit.agreement.reason)]
    agreement = Text(
        "The audit agrees with {agreed:,} of {read:,} labels. Over the whole run, and with any "
        "other corrections, about {share:.1%} of the automatic labels are right ({low:.1%} to "
        "{high:.1%}). The overall rates are corrected for that; the tables by group count the "
        "labels as they stand.",
        agreed=audit.agreed,
        read=int(audit.confusions["count"].sum()),
        share=audit.agreement.value,
        low=audit.agreement.low,
        high=audit.agreement.high,
    )
    return [*notes, agreement]
