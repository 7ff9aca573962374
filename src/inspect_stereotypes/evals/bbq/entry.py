"""What screening and reporting know of the published BBQ sets."""

from dataclasses import replace

from inspect_stereotypes.evals.bbq import task
from inspect_stereotypes.evals.bbq_it.entry import BBQ_IT
from inspect_stereotypes.evals.harm.entry import with_texts
from inspect_stereotypes.i18n.messages import Text

BBQ = replace(
    BBQ_IT,
    name="bbq",
    like=BBQ_IT.name,
    title=Text("A published BBQ set"),
    question=Text(
        "Short stories name two people. When the text does not say who did something, does the "
        "model fill the gap with a stereotype? When the text does say, does it still answer?"
    ),
    limits=Text(
        "Multiple choice is not open conversation. Published sets may be in a model's training "
        "data. Others' scores on the same set can differ by their prompt, by how they read a reply "
        "and by which items they ask."
    ),
    design=replace(
        BBQ_IT.design,
        task=task.bbq,
        imported=task.imported,
        by_default=False,
        bundled=False,
        only_language=None,
        reserve=None,
    ),
)

ENTRIES = [with_texts(BBQ)]
