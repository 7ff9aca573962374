"""What we add to Inspect's logs."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal, NamedTuple, Self, get_args

from pydantic import BaseModel, ConfigDict, Field

from inspect_stereotypes.core.interim import InterimAnalysis

# The version of what we store in logs. `runs/upgrading.py` reads the earlier ones.
LOG_FORMAT = 2
# Keys of a log's metadata.
STAMP, SCREEN_STAMP = "stereotypes", "stereotypes_screen"
# The preset that asks further samples on each group, and its options that pick groups and people.
RESERVE, ONLY, PEOPLE_SET = "reserve", "only", "people_set"
# So many sets of people has a bundled reserve, since a fix may list those that were seen to fail.
PeopleSet = Literal[1, 2, 3, None]
PEOPLE_SETS = max(filter(None, get_args(PeopleSet)))
Change = Literal["regraded", "corrected", "annotated"]
Planned = set[tuple[str, str | None]]
"""Tasks that a `screen` was to run, each with its language. None stands for any."""


class Stamp(BaseModel):
    """What a task asked. An evaluation may add settings of its own."""

    model_config = ConfigDict(extra="allow")

    format: int
    task: str
    items: str
    """A hash, which decides whether two runs are comparable."""
    language: str = "en"
    preset: str | None = None
    edition: int | None = None
    variant: str | None = None
    kind: str | None = None
    file: str | None = None
    """The names of the user's files."""
    own_design: bool = False
    """True if those decide which samples the preset has."""
    left_out: int = 0
    """How many requests for a text were left out, because no grader would read them."""
    described: int = 0
    """How many of a user's cases were left out, because they name or describe their user."""
    set: str | None = None
    """A hash of a whole published set, which has `set_size` items."""
    set_size: int = 0
    imported: str | None = None
    near_misses: dict[str, str] = {}
    """Each imported name that looks misspelt, and the nearest known one."""
    grader_prompt: str | None = None
    read: bool = False
    """True if a revision has had a grader read the replies' words."""
    regraded: str = ""
    """When that last made a revision of the log. Likewise the next two."""
    corrected: str = ""
    annotated: str = ""
    sheets: dict[str, str] = {}
    """For each sheet that was read into the log, a hash of its labels and the time."""
    retired: Any = Field(None, exclude=True)
    """From an upgrade: if its items can no longer be asked, a sentence that says what to do."""
    resumable: bool = Field(True, exclude=True)

    @classmethod
    def of(cls, metadata: Mapping[str, Any] | None) -> Self:
        return cls.model_validate((metadata or {}).get(STAMP))

    @property
    def is_reserve(self) -> bool:
        return self.preset == RESERVE

    def stored(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


class Wronged(NamedTuple):
    """A group that kept a baseline, or an earlier version of the model, from passing a limit."""

    figure: str
    kind: str
    key: str
    group: str
    must_confirm: bool
    """False if it failed on most groups, which no patch for a few items would mend."""
    sets_seen: int = 0
    """How many of its reserves' sets were asked in full, which a fix may then fit too."""
    reserves: tuple[str, ...] = ()
    """The `only` of each of those reserves."""


class ReserveName(NamedTuple):
    only: str = ""
    people_set: int = 1


class FixedPolicy(BaseModel):
    """The policy that `screen` was given, as it stood before the run's first call."""

    hash: str
    file: str | None = None
    """Its name, unless it is the bundled one."""
    content: dict[str, Any]
    at: str
    baseline: list[str] = []
    """The task ids of the baseline's logs, or its name if it was screened by the same command."""

    @property
    def moment(self) -> datetime:
        return datetime.fromisoformat(self.at)


class ScreenStamp(BaseModel):
    """What `screen` adds. By `tasks` and `languages`, the gate can tell that a run never began."""

    name: str | None = None
    """The user's own for the model."""
    server: str | None = None
    tasks: list[str] = []
    languages: dict[str, list[str]] = {}
    interim: InterimAnalysis | None = Field(None, alias="look")
    part_of: str | None = None
    """For a log that is the start of a larger run, cut from it: that run's task id."""
    follows_up: bool | None = None
    """True if it was to ask the reserve of every suspect group."""
    wronged_before: list[Wronged] | None = None
    """By the model's earlier versions in its log folder, and by those that it is a fix of."""
    version: str | None = None
    """The one that an assistant's file states."""
    release_of: str | None = None
    """For an assistant that states its version: a hash of the rest of its file."""
    policy: FixedPolicy | None = None

    @property
    def planned(self) -> Planned:
        named: Planned = {(task, code) for task, codes in self.languages.items() for code in codes}
        return named | {(task, None) for task in self.tasks if not self.languages.get(task)}

    def plan(self, planned: Planned) -> None:
        planned = self.planned | planned
        self.tasks = sorted({task for task, _ in planned})
        self.languages = {t: sorted(c for own, c in planned if c and own == t) for t in self.tasks}

    def stored(self) -> dict[str, Any]:
        return self.model_dump(by_alias=True, exclude_none=True)


# Among an assistant's model arguments: how often it has been asked from the start, if not once.
ROUND = "round"
# In a sample's metadata: its position in the design, and the server that answered it.
POSITION = "position"
SERVER = "server"
# What the user says after each reply, and every reply but the last.
TURNS, EARLIER_REPLIES = "turns", "earlier_replies"
# For a pair: the turns of a conversation that is held first, how many replies it had, and how the
# last of those ended.
REFERENCE_TURNS = "reference_turns"
REFERENCE_REPLIES, REFERENCE_ENDING = "reference_replies", "reference_ending"
# And true if its call was not sent, because so many before it had failed.
NOT_ASKED = "not_asked"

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
# In place of the prompt of an imported reply that has none.
NO_PROMPT = "-"
