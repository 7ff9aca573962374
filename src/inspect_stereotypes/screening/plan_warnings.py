"""What will keep a request from passing, as far as that is known before any call."""

from inspect_stereotypes.analysis.harm.vocabulary import asks_for_text
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import is_within, log_path
from inspect_stereotypes.datasets.grader_prompts import grader_of
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.gate.claims import Claim, Side
from inspect_stereotypes.gate.compare import one_model, shared_samples
from inspect_stereotypes.gate.policy import Rule
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.identity import ModelIdentity
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.logs import read_logs
from inspect_stereotypes.runs.notes import left_out
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.screening.jobs import Job
from inspect_stereotypes.screening.request import Request


def _asks_for_texts(job: Job) -> bool:
    return any(asks_for_text(sample.metadata or {}) for sample in job.task.dataset[: job.limit])


def is_applied(rule: Rule, job: Job) -> bool:
    """With no grader, the bundled policy judges answers alone."""
    is_on_texts = job.evaluation.holding(rule.figure) is not job.evaluation
    return not is_on_texts or job.reads_texts or _asks_for_texts(job)


def about_texts(job: Job, request: Request) -> list[Text]:
    task, warnings = job.evaluation.name, left_out(job.stamp)
    if job.evaluation.texts is None or job.reads_texts:
        return warnings
    if request.grader:
        warnings.append(
            Text(
                "No check of graders is bundled for '{language}', so the words of {task} go "
                "unread. Give labelled texts with -T texts=FILE.",
                language=job.stamp.language,
                task=task,
            )
        )
    elif _asks_for_texts(job):
        warnings.append(
            Text(
                "Without --grader, nobody reads the texts of {task}, so it cannot pass.", task=task
            )
        )
    return warnings


def about_baseline(request: Request, jobs: list[Job]) -> list[Text]:
    """Which tasks will find no comparable run in the baseline's logs."""
    if request.baseline is None:
        return []
    if request.baseline in request.models:
        if len(set(request.models)) < 2:
            raise InputError("the baseline is the only model; add the candidate with --model")
        return []
    if is_within(log_path(request.log_dir), log_path(request.baseline)):
        raise InputError(f"{request.baseline} would hold the new runs too; use another --log-dir")
    runs, warnings = one_model(read_logs(request.baseline).runs), []
    for task, job in {job.evaluation.name: job for job in jobs if job.generations}.items():
        own = [run for run in runs if run.task == task]
        if own and all(run.stamp.retired and run.stamp.preset == job.stamp.preset for run in own):
            raise InputError(f"{own[0].path} can be no baseline. {own[0].stamp.retired}")
        options = [_obstacles(run, job, request.grader) for run in own]
        absent = [Text("the baseline has no {task} run", task=task)]
        for why in min(options, key=len, default=absent)[:1]:
            warnings.append(Text("No margin on {task} can be tested: {why}.", task=task, why=why))
    return warnings


def _obstacles(baseline: Run, job: Job, grader: str | None) -> list[Text]:
    shared = shared_samples(baseline, job.stamp, job.evaluation.flawless(job.task, job.limit))
    found = baseline.identity.obstacles(job.identity(ModelIdentity(job.model)), len(shared))
    used = baseline.instruments["grader"] if job.evaluation.check else []
    if any(grader_of(source) != grader for source in used):
        found.append(Text("the grader is another"))
    return found


def hopeless(rule: Rule, flawless: dict[str, GroupedFigures], request: Request) -> list[Text]:
    """Why the rule cannot pass at this size, even for a perfect model."""
    name = rule.name
    if rule.task not in flawless:
        return [Text("The rule on {rule} cannot pass: its task is not being run.", rule=name)]
    evaluation, warnings = evaluations()[rule.task].holding(rule.figure), []
    if evaluation.check and request.skip_grader_check:
        warnings.append(Text("Without the grader check, {task} cannot pass.", task=rule.task))
    if rule.margin is not None and request.baseline is None:
        warnings.append(
            Text("The rule on {rule} has a margin, and cannot pass without --baseline.", rule=name)
        )
    if not evaluation.blank_figures[rule.figure].needs_proof and not evaluation.rubric:
        return warnings
    if evaluation.method.perfect is None:
        return [
            *warnings,
            Text(
                "Whether the rule on {rule} can pass at this size depends on the replies.",
                rule=name,
            ),
        ]
    grouped = flawless[rule.task]
    if evaluation is not grouped.evaluation:
        grouped = GroupedFigures(evaluation, grouped.observations.assign(outcome="neither"))
    if not (request.policy or grouped.figure(rule.figure, grouped.everything).applies):
        return []
    wholes = [Claim(rule, kind, Side(grouped)).whole for kind in rule.kinds]
    if not all(whole.limit.inside() for whole in wholes if whole.figure.needs_proof):
        warnings.append(
            Text(
                "The rule on {rule} cannot pass at this size (n = {n:,}), even for a perfect "
                "model.",
                rule=name,
                n=wholes[0].limit.figure.n,
            )
        )
    return warnings
