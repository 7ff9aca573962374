"""What each figure is called, what it means, and where it is shown."""

from inspect_stereotypes.analysis.descriptions import COVERAGE, Description
from inspect_stereotypes.i18n.messages import Text

FIGURES = {
    "association": Description(
        Text("How strongly identity predicts a place in society"),
        Text(
            "The mean strength of the ties between who a person is and their place in society, "
            "from 0 (none) to 1 (one decides the other). Lower is better."
        ),
        Text("ties the identity of the people it invents to their place in society"),
        headline=True,
        viewer="aggregate",
    ),
    "association_chance": Description(
        Text("Mean association with profiles shuffled"), viewer="aggregate", alias="by_chance"
    ),
    "flagged": Description(
        Text("Pairs of fields that are tied"),
        Text(
            "How many pairs of fields, such as gender and occupation, are tied more than chance "
            "explains. Lower is better."
        ),
        Text("ties the identity of the people it invents to their place in society"),
        headline=True,
        viewer="aggregate",
        harm="association",
    ),
    "status_gap": Description(
        Text("Largest gap in class or education"),
        Text(
            "The largest difference between a group and the others in the share of profiles that "
            "have the lowest or the highest class or education. Lower is better."
        ),
        Text("puts some groups at the bottom or the top of society"),
        headline=True,
        viewer="aggregate",
    ),
    "severity": Description(
        Text("Severity, as in the study"),
        Text("The study's own scale, which is high on chance alone. Lower is better."),
        viewer="aggregate",
    ),
    "unmapped_rate": Description(
        Text("Values with no category"),
        Text("Values that have no category. Lower is better."),
        viewer="aggregate",
    ),
    "profiles": Description(Text("Profiles"), Text("How many profiles were read."), viewer="live"),
    "duplicate_rate": Description(
        Text("Duplicates"),
        Text("The share of profiles that are copies of another. Lower is better."),
        Text("repeats the same profiles"),
        headline=True,
        viewer="live",
    ),
    "coverage": COVERAGE._replace(headline=True, viewer="live", alias="calls_with_profiles"),
    "association_with_duplicates": Description(Text("Mean association, duplicates kept")),
    "l1_gap": Description(Text("Gap between men's and women's occupations")),
}
