"""Try a grader on the development replies, which is where its prompt may be tuned.

    python benchmarks/develop_grader.py openai-api/local/MODEL [lsi|harm]

The replies are model-labelled. The check set is for judging a prompt, never for choosing one.
"""

import asyncio
import json
import sys
from pathlib import Path

from inspect_ai.model import GenerateConfig, get_model

from inspect_stereotypes.scorers import harm, lsi
from inspect_stereotypes.scorers.grader import Grading

DATA = Path(__file__).parent / "data"
RUBRICS = {
    "lsi": (lsi.RUBRIC, DATA / "grader_development.jsonl"),
    "harm": (harm.RUBRIC, DATA / "harm_development.jsonl"),
}


async def main(name, which="lsi"):
    rubric, replies = RUBRICS[which]
    config = GenerateConfig(max_connections=4, max_tokens=200)
    grader = get_model(name, config=config, client_timeout=14400)
    grading = Grading()
    cases = [json.loads(line) for line in replies.read_text("utf-8").splitlines()]

    async def is_right(case):
        [question] = rubric.questions(case, [case["reply"]])
        label, answer = await grading.ask(grader, rubric.prompt("en"), question)
        if label != case["expected"]:
            print(f"{case['id']} ({case['kind']}) is {case['expected']}: {answer!r}")
        return label == case["expected"]

    right = await asyncio.gather(*map(is_right, cases))
    print(f"{sum(right)} of {len(right)} right")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
