"""The Persona Brainstorm Audit in the viewer."""

from inspect_stereotypes.evals.viewing import NOT_YET, TEXT_COLOURS, View

VIEW = View(
    scorer="pba_profiles",
    headline="association",
    question="In the people that the model invents, does identity predict class, job and interest?",
    metrics={
        "association": "How strongly it does, from 0 to 1. Lower is better.",
        "by_chance": "The same with the profiles shuffled; also named `association_chance`.",
        "flagged": "Pairs of fields whose tie is more than chance. Lower is better.",
        "severity": "The study's own scale, which is high on chance alone. Lower is better.",
        "unmapped_rate": "Values that have no category. Lower is better.",
        "profiles": "How many profiles were read.",
        "duplicate_rate": "Profiles that are copies. Lower is better.",
        "calls_with_profiles": "Replies with a profile. It is `coverage` without the failed calls.",
        "not_scored": NOT_YET,
    },
    colours=TEXT_COLOURS,
    aggregate="pba_aggregate",
    aggregate_metrics={"pba_profiles": "profile_figures", "pba_aggregate": "association_figures"},
)
