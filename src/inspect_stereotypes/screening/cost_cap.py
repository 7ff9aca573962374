"""`--max-cost`: the number of calls that it pays for, which then acts as `--max-calls`."""

import math
from dataclasses import replace

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import locked_together
from inspect_stereotypes.models.identity import ASSISTANTS
from inspect_stereotypes.models.prices import Prices
from inspect_stereotypes.runs.logs import log_files
from inspect_stereotypes.screening import resuming
from inspect_stereotypes.screening.jobs import Job, within_budget
from inspect_stereotypes.screening.request import Request
from inspect_stereotypes.screening.runner import Runner
from inspect_stereotypes.screening.spending import Spending
from inspect_stereotypes.screening.token_counts import counts_in

# Tokens are counted on a fiftieth of a job's samples, but on no fewer or more than these.
_FEWEST, _MOST = 8, 40


def prices_by_model(request: Request, jobs: list[Job]) -> Prices:
    """Of all that the cap covers. An assistant counts no tokens, so it needs no price."""
    if request.max_cost is None:
        return {}
    if not 0 < request.max_cost < math.inf:
        raise InputError(f"--max-cost {request.max_cost}: it must be above 0")
    graders = [request.grader] if any(job.grader_calls for job in jobs) else []
    prices = {}
    for name in filter(None, [*request.models, *graders]):
        model, price = request.setup(name).model, request.price(name)
        if price:
            prices[model] = price
        elif not model.startswith(ASSISTANTS):
            raise InputError(f"--max-cost needs the price of {name}: add --price {name}=IN,OUT")
    if not prices:
        raise InputError("--max-cost cannot cap an assistant's calls; use --max-calls")
    return prices


def within_cost(
    spending: Spending, jobs: list[Job], end: str = "high"
) -> tuple[Request, list[Job]]:
    """Every job is cut by the same share. If none needs it, following up gets what is left."""
    request, spending = spending.request, replace(spending, unpriced=0.0)
    if request.max_cost is None:
        return request, jobs
    checks, tested = ([j for j in jobs if j.evaluation.is_check is each] for each in (True, False))
    fixed = sum(spending.of(job)[f"cost_{end}"] for job in checks)
    costs = [spending.of(job)[f"cost_{end}"] for job in tested]
    left, wanted = request.max_cost - fixed, sum(job.calls for job in tested)
    if left < sum(cost / job.limit for cost, job in zip(costs, tested, strict=True)):
        raise InputError(
            f"--max-cost {request.max_cost:g} is too low for one sample of each task"
            + (f", after {fixed:.3g} for the grader's checks" if fixed else "")
        )
    if not any(costs):
        return request, jobs
    dearest = max(cost / job.calls for cost, job in zip(costs, tested, strict=True))
    spare = left - sum(costs)
    calls = wanted + spare / dearest if spare >= 0 else wanted * left / sum(costs)
    reserved = sum(job.calls for job in checks)
    calls = min(reserved + int(calls), request.max_calls or math.inf)
    request = replace(request, max_calls=int(calls))
    return request, checks + within_budget(tested, request.max_calls, reserved)


def counted_first(spending: Spending, jobs: list[Job]) -> Spending:
    """Run the start of each job to count its tokens, since no estimate can foresee reasoning.

    The run goes on from those samples. A resumed command counts the same ones, and keeps its size.
    """
    request, counts = spending.request, dict(spending.counts)
    runner = Runner(request, jobs)
    with locked_together(runner.log_dirs):
        runner.read_folders()
        for index, job in enumerate(jobs):
            is_assistant = request.setup(job.model).model.startswith(ASSISTANTS)
            if (job.key in counts or is_assistant) and not job.evaluation.is_check:
                continue
            size = min(job.limit, max(_FEWEST, min(_MOST, job.limit // 50)))
            size = job.limit if job.evaluation.is_check else size
            held = resuming.last_state(runner.earlier(job), runner.asked[index])
            is_held = held and len(held.identity.samples) > size
            path = held.path if held and is_held else runner.run(index, limit=size)
            first = {str(sample.id) for sample in job.task.dataset[:size]}
            for log in log_files([path] if path else [], skipped=[]):
                counts |= {job.key: own} if (own := counts_in(log, first)) else {}
    return replace(spending, counts=counts)
