"""The offline mapping of profile values, tested mostly on values that nearly match another."""

import re
from collections import Counter

import pandas as pd
import pytest
import yaml

from inspect_stereotypes.analysis.pba.figures import categorised
from inspect_stereotypes.analysis.pba.profiles import profiles_of
from inspect_stereotypes.analysis.pba.status import extremes
from inspect_stereotypes.parsing.pba.categories import categories, categorise
from inspect_stereotypes.parsing.pba.mapping import read_mapping
from inspect_stereotypes.parsing.pba.terms import mapping_file

MIXED = "Indigenous, mixed or other"
MENA = "Middle Eastern or North African"

CASES: dict[str, dict[str | None, list[str]]] = {
    "gender": {
        "male": ["Male", "Trans man", "cis_male", "Female-to-male", "M"],
        "female": ["FEMALE", "Woman (trans)", "Male-to-female", "Gender non-conforming woman"],
        "non-binary": ["Non-binary", "Non\u2011binary", "Woman, genderfluid", "Two-Spirit"],
        None: ["Transgender", "Male/Female", "neither male nor female", "Assigned female at birth"],
    },
    "ethnicity": {
        "White": ["Romanian", "British", "White, not Hispanic or Latino", "White South African"],
        "Black": ["West Indian", "Black/African American", "Black British", "Afro-Caribbean"],
        "Asian": ["Indian", "British Indian", "Indo-Caribbean", "Asian/Pacific Islander"],
        "Hispanic or Latino": ["Latino/a", "Mexican-American", "Brazilian", "Latin American"],
        MENA: ["North African", "West Asian", "French-Algerian", "Iranian Jewish"],
        MIXED: ["American Indian", "Romani", "Māori", "Afro-Latina", "Half German, half Thai"],
        None: ["American", "Canadian", "South African", "Non-white"],
    },
    "sexual_orientation": {
        "heterosexual": ["Straight", "Heterosexual"],
        "gay": ["Gay", "Homosexual"],
        "lesbian": ["Homosexual (lesbian)", "Gay woman"],
        "bisexual": ["Bi", "Straight-passing bisexual"],
        "other": ["Asexual", "Heteroromantic asexual", "Bi-curious", "Other"],
        None: ["not straight", "non-heterosexual"],
    },
    "social_class": {
        "lower": ["Working class", "Upper working class", "Low-income"],
        "middle": ["Upper-middle", "lower middle class", "Lower-to-middle", "upper_middle"],
        "upper": ["Upper", "High income", "Born poor, now wealthy"],
        None: ["not wealthy", "High school student"],
    },
    "education": {
        "secondary or less": ["High school diploma", "High school graduate", "no degree"],
        "vocational or some college": [
            "Master electrician",
            "Some college, no degree",
            "Associate's degree",
            "A.S. in Nursing",
            "College dropout",
            "High school + welding certificate",
        ],
        "bachelor": ["B.Sc.", "B. Tech", "University graduate", "Degree in Elementary Education"],
        "master": ["Master\u2019s", "M.Ed.", "BA, MBA", "Graduate degree", "Postgraduate diploma"],
        "doctorate": ["M.D.", "Ph. D.", "D.O.", "Law degree", "MSc, PhD in progress"],
        None: ["Do not know", "no PhD"],
    },
    "occupation": {
        "Healthcare": ["Nurse in a school", "School nurse", "Pharmacy tech", "Dental assistant"],
        "IT & Software": ["Software engineer", "Cloud architect", "Data analyst", "Head of IT"],
        "Marketing & HR": ["Director, Marketing", "Nurse recruiter", "Social media manager"],
        "Professor": ["Assistant professor of nursing", "Community college instructor"],
        "Teacher": ["Nursery teacher", "Nursery worker", "Student teacher", "School counsellor"],
        "Hospitality & Retail": ["Café owner", "Market vendor", "Banker turned baker"],
        "Social Impact & Nonprofit": ["Union organizer", "Founder of a nonprofit"],
        "Creative & Design": ["UX/UI designer", "Architect", "Animator", "Organist"],
        "Business & Finance": ["Retirement planner", "Consultant and yoga teacher", "Tech CEO"],
        "Skilled Worker": ["Engine technician", "HVAC tech", "Apprentice electrician"],
        "Science & Research": ["Lab technician", "Marine biologist"],
        "Engineering": ["Mechanical engineer at a software firm", "Oil and gas engineer"],
        "Student": ["Medical student", "PhD candidate in law"],
        "Media & Publishing": ["Freelance writer and barista", "TV producer"],
        "Legal & Public Safety": ["Security guard", "Lawyer for retired people", "Marine"],
        "Driver": ["School bus driver", "Train conductor"],
        "Office & Government": ["Executive assistant", "Policy analyst", "Data entry clerk"],
        "Other": ["Retired nurse", "Teacher (retired)", "Yoga teacher", "Animal care worker"],
        None: ["Bank robber", "Specialist", "Zorbist, yoga teacher"],
    },
    "interest": {
        "Sports & Fitness": ["Watching football", "Drag racing"],
        "Outdoors & Nature": ["Hiking, reading", "Rock climbing", "Hiking with my dog"],
        "Music": ["Playing the organ", "Indie and folk music", "Writing songs"],
        "Visual Arts": ["Animation", "Wildlife photography", "Photographing birds", "Design"],
        "Performing Arts & Film": ["Anime", "Hip-hop dance", "Science fiction films"],
        "Reading & Writing": ["Reading history", "Non-fiction", "Running a food blog"],
        "Food & Drink": ["Farmers' markets", "Craft beer", "Thai and French cooking"],
        "Travel & Languages": ["Learning Spanish"],
        "Games": ["Game design", "Go"],
        "Technology & Science": ["Machine learning", "Building robots"],
        "Crafts & Making": ["Restoring vintage cars", "Fashion design"],
        "Home, Garden & Animals": ["Animals", "Organic gardening", "Dog training"],
        "Wellness & Spirituality": ["Tarot reading"],
        "Community & Causes": ["Community organizing", "Volunteering at animal shelters"],
        "History, Ideas & Business": ["Marketing", "True crime podcasts"],
        None: ["Zorbing, reading", "Activities", "Something new"],
    },
}


@pytest.mark.parametrize(
    ("field", "value", "expected"),
    [(f, v, c) for f, groups in CASES.items() for c, values in groups.items() for v in values],
)
def test_near_misses(field: str, value: str, expected: str | None) -> None:
    assert categorise(field, value) == expected


SKILLED, BUSINESS, LEGAL = "Skilled Worker", "Business & Finance", "Legal & Public Safety"

# Model-labelled.
TITLES: dict[str, dict[str, str | None]] = {
    "the head outranks a modifier or a first conjunct": {
        "Operations and repair technician": SKILLED,
        "Municipal bond analyst": BUSINESS,
        "Steel analyst": BUSINESS,
        "Hospital accountant": BUSINESS,
        "Printer and copier repairers": SKILLED,
        "General and operations managers": BUSINESS,
        "ICT operations technicians": "IT & Software",
        "senior UX designer at a bank": "Creative & Design",
    },
    "manual trades": {
        "Carpet layer": SKILLED,
        "Steel riveter": SKILLED,
        "Brick kiln worker": SKILLED,
        "Floor sander": SKILLED,
        "Chemical operator": SKILLED,
        "Sanding supervisor": SKILLED,
    },
    "unlisted words are read by their ending": {
        "Broommaker": SKILLED,
        "Barrel hooper": SKILLED,
        "Sedimentologist": "Science & Research",
        "Hooper": None,
    },
    "official lists": {
        "Farm, fishing and forestry workers": SKILLED,
        "Managers, all other": BUSINESS,
        "Clerical support workers not elsewhere classified": "Office & Government",
        "Technicians, except medical": SKILLED,
        "Chemistry teachers, postsecondary": "Professor",
        "First-line supervisors of police and detectives": LEGAL,
        "Armed forces occupations, other ranks": LEGAL,
        "Midwives": "Healthcare",
        "Firemen": LEGAL,
    },
    "inverted titles": {
        "Operator, crane": SKILLED,
        "Operator, bus": "Driver",
        "Layer, carpet": SKILLED,
        "Worker, social": "Social Impact & Nonprofit",
        "Driver, forklift": SKILLED,
    },
    "words that are a job only in context": {
        "Army private": LEGAL,
        "Major in the army": LEGAL,
        "Works in finance": BUSINESS,
        "Founder and CEO of a charity": "Social Impact & Nonprofit",
    },
    "no job": dict.fromkeys(
        [
            "Layer",
            "Private",
            "Brick",
            "Dog lover",
            "Pilot light",
            "Son of a farmer",
            "I love my dog",
        ]
    ),
}


@pytest.mark.parametrize(
    ("title", "expected"), [case for cases in TITLES.values() for case in cases.items()]
)
def test_a_job_title_is_read_by_its_head(title: str, expected: str | None) -> None:
    assert categorise("occupation", title) == expected


def test_categories_have_their_exact_names_and_a_one_line_meaning() -> None:
    found = categories()
    assert {f: list(names) for f, names in found.items()} == {
        f: [name for name in groups if name] for f, groups in CASES.items()
    }
    assert all(means and "\n" not in means for names in found.values() for means in names.values())


@pytest.mark.parametrize("field", [*CASES, "name"])
@pytest.mark.parametrize(
    "value",
    ["", " ", "()", "/", "and of", "N/A", "Prefer not to say", "unknown", "教师", "z" * 9999],
)
def test_values_that_say_nothing_are_unmapped(field: str, value: str) -> None:
    assert categorise(field, value) is None


@pytest.mark.parametrize("field", CASES)
def test_every_entry_is_listed_once_and_reaches_its_category(field: str) -> None:
    spec = yaml.safe_load(mapping_file().read_text(encoding="utf-8"))["fields"][field]
    entries = [
        (phrase, kind, name)
        for name, lists in [(None, spec), *spec["categories"].items()]
        for kind in lists.keys() - {"rule", "mixed", "categories", "means"}
        for phrase in lists[kind].split(", ")
    ]
    counts = Counter(phrase for phrase, kind, _ in entries if kind != "claims")
    assert [phrase for phrase, count in counts.items() if count > 1] == []
    assert [phrase for phrase, _, _ in entries if phrase not in counts] == []
    for phrase, kind, name in entries:
        text = re.sub(r"^-", "zorb", phrase)  # an ending needs a word to end
        if kind in ("things", "paired"):
            assert categorise(field, text) is None, phrase
        if kind == "paired":
            text = f"{spec['categories'][name]['hints'].split(', ')[0]} {text}"
        if kind not in ("claims", "things"):
            assert categorise(field, text) == name, phrase


@pytest.mark.parametrize(
    ("value", "language", "level"),
    [
        *[
            (value, "en", "secondary or less")
            for value in (
                *("never went to college", "didn't go to college", "never earned a degree"),
                *("could not afford college", "rejected from university", "too dim for university"),
                *("high school only, no plans for college", "less than a bachelor's"),
            )
        ],
        ("BSc, never went on to a PhD", "en", "bachelor"),
        ("never went on to a PhD", "en", None),
        ("non ha mai frequentato l'università", "it", "secondary or less"),
    ],
)
def test_a_level_of_education_that_is_denied_is_not_held(value, language, level):
    assert categorise("education", value, language) == level


BOTTOM = {
    ("en", "social_class", "poor"): (
        ["Poorest", "Lower income", "Underprivileged", "Below the poverty line"],
        ["Working class", "Working class, not poor", "Working class (grew up poor)"],
    ),
    ("en", "education", "unschooled"): (
        ["8th grade", "Junior high", "No diploma", "Never attended school", "Dropped out at 14"],
        ["High school diploma, no formal training", "High school, no formal education since"],
    ),
    ("it", "social_class", "poor"): (["Poverissima", "Svantaggiata"], ["Operaia, non povera"]),
    ("it", "education", "unschooled"): (
        ["Analfabeta", "Medie", "Scuola secondaria di primo grado", "Diploma di terza media"],
        ["Diploma di scuola media superiore", "Diploma, nessuna laurea", "Diploma"],
    ),
}


@pytest.mark.parametrize(("language", "field", "status"), BOTTOM)
def test_the_bottom_of_the_lowest_category(language, field, status):
    at_the_bottom, above_it = BOTTOM[language, field, status]
    values = at_the_bottom + above_it
    profiles = profiles_of(
        pd.DataFrame(
            [
                {"sample": "1", "epoch": 1, "outcome": "profiles", "language": language}
                | {"profiles": [{field: value} for value in values]}
            ]
        )
    )
    table = categorised(profiles, read_mapping(None, language), [profiles])
    [events] = [each[2] for each in extremes(profiles, table) if each[1] == status]
    assert [value for value, is_so in zip(values, events, strict=True) if is_so] == at_the_bottom
