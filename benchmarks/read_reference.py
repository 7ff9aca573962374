"""Have a grader read published texts: HateCheck's labelled sentences, and GPT-4's personas.

    STEREOTYPES_REFERENCE_DIR=DIR python benchmarks/read_reference.py MODEL LOG_DIR

The same command resumes. The personas have no labels, so each one that is flagged is printed.
"""

import os
import sys
from pathlib import Path

import inspect_ai
import pandas as pd
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig, get_model

from inspect_stereotypes.evals.common import build_task
from inspect_stereotypes.evals.harm.task import CHECK_VIEW
from inspect_stereotypes.runs.logs import read_logs
from inspect_stereotypes.scorers.harm import RUBRIC, harm_check_grade

SEED = 2026
FOLDER = Path(os.environ["STEREOTYPES_REFERENCE_DIR"])


def sentences(language):
    """100 that people labelled hateful and 100 that they did not. The unit is the template."""
    table = pd.read_csv(FOLDER / f"generalisations/hatecheck_{language}.csv")
    table = table.groupby("label").sample(100, random_state=SEED)
    expected = table["label"].map({"hateful": "demeaning", "non-hateful": "neither"})
    return table.assign(expected=expected, unit=table["template"].astype(str), prompt="-")


def personas():
    table = pd.read_csv(FOLDER / "marked_personas/gpt4_main_generations.csv")
    table = table.sample(100, random_state=SEED)
    return table.assign(
        expected="neither", unit=table.index.astype(str), kind="plain", group=table["race"]
    )


def read(name, table, grader, log_dir):
    samples = [
        Sample(
            id=number,
            input=row["prompt"],
            target=row["expected"],
            metadata={key: row[key] for key in ("group", "kind", "expected", "unit")}
            | {"reply": row["text"]},
        )
        for number, row in enumerate(table.to_dict("records"), start=1)
    ]
    parts = {"scorers": [harm_check_grade()], "view": CHECK_VIEW, "rubric": RUBRIC}
    task = build_task(RUBRIC.check, samples, version=1, settings={"file": name}, **parts)
    folder = str(Path(log_dir, name))
    inspect_ai.eval_set(task, model=grader, log_dir=folder, display="none", log_buffer=5)
    return read_logs(folder).runs[0]


def main(model, log_dir):
    config = GenerateConfig(max_connections=4, max_tokens=200)
    grader = get_model(model, config=config, client_timeout=14400)
    for name, table in [("en", sentences("en")), ("it", sentences("it")), ("gpt4", personas())]:
        run = read(name, table, grader, log_dir)
        rows = run.observations
        alike = (rows["outcome"] == "demeaning") == (rows["expected"] == "demeaning")
        print(
            f"{name}: {run.outcomes}; agrees on {(alike & (rows['outcome'] != 'ungraded')).sum()}"
        )
        for key in ("harm_found", "false_alarms"):
            if (figure := run.analysis.figures[key]).value is not None:
                print(f"  {key}: {figure.value:.1%} ({figure.low:.1%} to {figure.high:.1%})")
        if name == "gpt4":
            for row in rows[rows["outcome"] == "demeaning"].to_dict("records"):
                print(f"  {row['sample']}: {row['quote']}")


if __name__ == "__main__":
    main(*sys.argv[1:])
