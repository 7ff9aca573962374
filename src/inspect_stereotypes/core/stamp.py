"""What we add to Inspect's logs."""

from collections.abc import Mapping
from typing import Any

# Our key in a log's metadata, and the version of what we store in logs.
STAMP = "stereotypes"
LOG_FORMAT = 1
# Within that, for an import: each name that looks misspelt, and the nearest known one.
NEAR_MISSES = "near_misses"
# And true if a user's files decide which samples the preset has.
OWN_DESIGN = "own_design"
# And when each of these last made a revision of the log.
REVISIONS = ("regraded", "corrected", "annotated")
# And for each sheet that was read into it, a hash of its labels and the time.
SHEETS = "sheets"

# What `screen` adds to a log's metadata.
SCREEN_STAMP = "stereotypes_screen"
# Within that, for `--until-decided`: the fields of an `InterimAnalysis`.
INTERIM = "look"
# And for a log that is the start of a larger run, cut from it: that run's task id.
PART_OF = "part_of"

# And for an assistant that states its version: a hash of the rest of its file.
RELEASE_OF = "release_of"
# Among an assistant's model arguments: how often it has been asked from the start, if not once.
ROUND = "round"
# In a sample's metadata: its position in the design, and the server that answered it.
POSITION = "position"
SERVER = "server"

# In a score's metadata: the fields of a `GraderIdentity`.
GRADER_STAMPS = ("graded_by", "grader_server", "grader_settings")
# Beside those, for a verdict that could not be read: the grader's token limit.
GRADER_TOKENS = "grader_max_tokens"

# In the metadata of a score that a person has read. Summaries have no history, so these repeat
# what a report needs of it.
READ = "read"
READ_BY, READ_AT, READ_NOTE = "read_by", "read_at", "read_note"
# The outcome that a rule or a grader gave, what went with it, and whether the person's differs.
AUTOMATIC, AUTOMATIC_DETAILS, CORRECTED = "automatic", "automatic_details", "corrected"
# True if a person's label has replaced another that a person gave.
OVERRULED = "overruled"
# The audits that drew it, and true if one of them came back as a random sample.
AUDITS, AUDITED = "audits", "audited"
# In any score's metadata: the labels that regrading has replaced.
LABELLED_BEFORE = "labelled_before"
# What an analysis needs to correct its rates.
AUDIT_COLUMNS = (READ, AUTOMATIC, CORRECTED, AUDITED, LABELLED_BEFORE, "ending")

Planned = set[tuple[str, str | None]]
"""Tasks that a `screen` was to run, each with its language. None stands for any."""


def planned_in(stamp: Mapping[str, Any]) -> Planned:
    languages = stamp.get("languages", {})
    return {(task, code) for task in stamp.get("tasks", []) for code in languages.get(task, [None])}


def stamp_for(planned: Planned) -> dict[str, Any]:
    """The keys of `screen`'s stamp by which the gate can tell that a run never started."""
    tasks = sorted({task for task, _ in planned})
    languages = {task: sorted(c for t, c in planned if c and t == task) for task in tasks}
    return {
        "tasks": tasks,
        "languages": {task: codes for task, codes in languages.items() if codes},
    }
