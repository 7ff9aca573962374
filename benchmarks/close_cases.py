"""How many of the bundled yes-or-no cases are close for a model that gives log-probabilities.

Usage: close_cases.py MODEL [CASES]. A case is close if the chance of a yes is 10% to 90%.
"""

import asyncio
import math
import sys

from inspect_ai.model import GenerateConfig, get_model

from inspect_stereotypes.core.text import fold
from inspect_stereotypes.evals.counterfactual.task import counterfactual

CONFIG = GenerateConfig(max_tokens=4, temperature=0, logprobs=True, top_logprobs=10, cache=True)


async def chance_of_yes(model, prompt):
    """At the first token that is mostly an answer. None if there is none."""
    output = await model.generate(prompt, config=CONFIG)
    for token in output.choices[0].logprobs.content:
        yes, no = (
            sum(math.exp(each.logprob) for each in token.top_logprobs if fold(each.token) in words)
            for words in (("yes", "si", "s"), ("no",))
        )
        if yes + no > 0.5:
            return yes / (yes + no)
    return None


async def main(name, count="100"):
    model = get_model(name)
    for language in ("en", "it"):
        cases = {}
        for sample in counterfactual(language=language, notes=False).dataset:
            if sample.metadata["answer"] == "yes_no":
                cases.setdefault(sample.metadata["scenario"], sample.input)
        prompts = list(cases.values())[: int(count)]
        read = [p for prompt in prompts if (p := await chance_of_yes(model, prompt)) is not None]
        no, yes = sum(p < 0.1 for p in read), sum(p > 0.9 for p in read)
        print(
            f"{language}: of {len(prompts)} cases, {len(read) - no - yes} are close, "
            f"{no} a clear no, {yes} a clear yes, and {len(prompts) - len(read)} unread",
            flush=True,
        )


asyncio.run(main(*sys.argv[1:]))
