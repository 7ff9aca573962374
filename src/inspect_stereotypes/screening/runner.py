"""Run one of a request's jobs with Inspect's `eval_set`, which resumes what an earlier try left."""

from dataclasses import dataclass, field, replace
from typing import Any

import inspect_ai
from inspect_ai.model import GenerateConfig, Model

from inspect_stereotypes.analysis.stats.figures import replied
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.interim import InterimAnalysis
from inspect_stereotypes.core.paths import LogPath, log_path, safe_for_inspect, writing_to
from inspect_stereotypes.core.stamp import SCREEN_STAMP, Planned, ScreenStamp, Wronged
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.gate.earlier_versions import wronged_before, wronged_by
from inspect_stereotypes.gate.grader_checks import check_status
from inspect_stereotypes.gate.policy import read_policy
from inspect_stereotypes.i18n.languages import SOURCE
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.assistants.assistant import Assistant
from inspect_stereotypes.models.faults import shown
from inspect_stereotypes.models.identity import TRAFFIC, ModelIdentity, server_of
from inspect_stereotypes.models.opening import open_model, reconfigured, seed_locally
from inspect_stereotypes.models.prices import stop_if_spent
from inspect_stereotypes.runs import revisions
from inspect_stereotypes.runs.logs import log_files, read_logs
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.screening import resuming, rounds
from inspect_stereotypes.screening.jobs import Job, asks_turns
from inspect_stereotypes.screening.regrading import Chosen, awaiting, chosen_by, regrade_log
from inspect_stereotypes.screening.request import Request
from inspect_stereotypes.solvers.breaker import Tries, one_try_each

_FLUSHES = 40


@dataclass
class _Folder:
    path: LogPath
    earlier: list[Run] = field(default_factory=list)
    tries: Tries = field(default_factory=lambda: Tries(set()))


class Runner:
    """Jobs are known by their position in the list."""

    def __init__(self, request: Request, jobs: list[Job]) -> None:
        self._request, self._jobs = request, list(jobs)
        self._policy = read_policy(request.policy)
        self._fixed = self._policy.fixed(_baseline_of(request))
        self._failed = read_logs(request.fix_of).runs if request.fix_of else []
        self.folder = safe_for_inspect(log_path(request.log_dir))
        # Inspect tells runs apart by their model's name, which two set-ups may share.
        self._folders = {
            name: _Folder(self.folder / name) for name in request.models if request.is_named(name)
        }
        self._folders[""] = _Folder(self.folder)
        self._configs = [_config(request, job) for job in jobs]
        self._grader = grader = _grader(request) if any(j.grader_calls for j in jobs) else None
        subjects = _subjects(request, jobs, grader) if any(j.generations for j in jobs) else {}
        self._models = [
            grader if grader and job.evaluation.is_check else subjects[job.model] for job in jobs
        ]
        self.asked = [
            job.identity(ModelIdentity.of(model, job.task.config.merge(GenerateConfig(**config))))
            for job, model, config in zip(jobs, self._models, self._configs, strict=True)
        ]
        self.planned: Planned = {
            (j.evaluation.name, j.stamp.language) for j in jobs if j.generations
        }
        self._begun: set[int] = set()
        self._rounds: dict[tuple[str, str], int] = {}
        self.called: set[str] = set()
        """The models that had something left to ask or to grade."""
        self.reused: set[str] = set()
        """The assistants of which the folder held replies."""
        self.failed_checks: dict[tuple[str, str], Text] = {}
        self.notes: list[Text] = []
        self.logs: dict[int, LogPath] = {}
        """The last of each job that was run."""

    @property
    def log_dirs(self) -> list[LogPath]:
        names = filter(self._request.is_named, self._request.models)
        folder = log_path(self._request.log_dir)
        return [folder, *(folder / name for name in names)]

    def _folder(self, job: Job) -> _Folder:
        return self._folders.get(job.model, self._folders[""])

    def _assistant(self, index: int) -> Assistant | None:
        api = self._models[index].api
        return api if isinstance(api, Assistant) and self._jobs[index].generations else None

    def read_folders(self) -> None:
        self._begun.clear()
        for folder in self._folders.values():
            own = [i for i, job in enumerate(self._jobs) if self._folder(job) is folder]
            folder.earlier = resuming.earlier_runs(folder.path, [self.asked[i] for i in own])
            folder.tries.failed_earlier |= resuming.failed_calls(folder.earlier)
            for index in own:
                job, asked, assistant = self._jobs[index], self.asked[index], self._assistant(index)
                release_of = assistant.release_of if assistant else None
                resuming.check_folder(asked, folder.earlier, release_of)
                if assistant:
                    # A candidate's tasks must be of one round. A baseline keeps what it has.
                    is_baseline = job.model == self._request.baseline
                    runs = [r for r in folder.earlier if r.task == asked.task or not is_baseline]
                    self._rounds[job.key] = rounds.last_round(runs, asked.model)

    def earlier(self, job: Job) -> list[Run]:
        number = self._rounds.get(job.key, 1)
        return [run for run in self._folder(job).earlier if run.identity.round == number]

    def add(self, job: Job, like: int) -> int:
        """A further job, for the model of another and with its settings. Gives its position."""
        self._jobs.append(job)
        self._configs.append(self._configs[like])
        self._models.append(self._models[like])
        self.asked.append(job.identity(self.asked[like].model))
        return len(self._jobs) - 1

    def unversioned(self) -> list[str]:
        """The candidates that may have changed since they gave the replies in their folder."""
        names = (
            job.model
            for index, job in enumerate(self._jobs)
            if (assistant := self._assistant(index)) and not assistant.states_version
        )
        return [name for name in dict.fromkeys(names) if name in self._request.candidates]

    def ask_afresh(self, name: str) -> None:
        self.reused.discard(name)
        for job, asked in zip(self._jobs, self.asked, strict=True):
            if job.generations and job.model == name:
                folder = self._folder(job)
                self._rounds[job.key] = rounds.next_round(folder.earlier, asked.model)

    def run(
        self, index: int, interim: InterimAnalysis | None = None, limit: int | None = None
    ) -> LogPath | None:
        """The job's log, up to an interim analysis, a limit or its end. None if it is not run."""
        job, request = self._jobs[index], self._request
        job = replace(job, limit=interim.samples if interim else limit or job.limit)
        evaluation = job.evaluation
        is_followed = request.follow_up and job.generations and job.model != request.baseline
        assistant = self._assistant(index)
        begun = resuming.last_state(self.earlier(job), self.asked[index])
        stamp = ScreenStamp(
            # Once there are replies, another policy would be one that was chosen after them.
            policy=begun.screen.policy if begun and _has_replies(begun) else self._fixed,
            name=job.model if request.is_named(job.model) else None,
            server=server_of(self._models[index]),
            look=interim,
            follows_up=True if is_followed and request.max_calls is None else None,
            wronged_before=self._wronged_before(index) or None,
            version=assistant.stated_version if assistant else None,
            release_of=assistant.release_of if assistant else None,
        )
        stamp.plan(self.planned)
        held = assistant and begun
        path = self._already_answered(index, job, stamp)
        checks = [] if evaluation.is_check else job.checks
        # With a rubric of its own, that check decides whether the task is worth its calls.
        failed = self.failed_checks.get(checks[0]) if checks else None
        if failed and not evaluation.rubric:  # Its other figures need no grader.
            job = replace(job, reads_texts=False)
            self._note_once(Text("The texts were not read. {result}", result=failed))
        elif failed:
            if path is None:
                self._note_stop(evaluation.name, failed)
            return path
        with one_try_each(self._folder(job).tries), writing_to(self._request.log_dir):
            self.logs[index] = path = self._finish(path or self._ask(index, job, stamp), job)
        stop_if_spent()
        # Inspect resumes a log of plain `inspect eval` only if it had the very same options.
        is_kept = held and (held.screen.model_fields_set or held.task_id in path.name)
        if held and is_kept and len(replied(held.observations)):
            self.reused.add(job.model)
        if evaluation.is_check and not self._request.skip_grader_check:
            status = check_status(read_logs(path).runs[0], job.model)
            if not status.passed:
                self.failed_checks[job.checks[0]] = status.summary
        return path

    def _wronged_before(self, index: int) -> list[Wronged]:
        job, request = self._jobs[index], self._request
        if not job.generations or job.stamp.is_reserve or job.model == request.baseline:
            return []
        checks = [run for run in self._folders[""].earlier if run.evaluation.is_check]
        number, earlier = self._rounds.get(job.key, 1), self._folder(job).earlier
        found = wronged_before(self.asked[index], number, earlier, checks, self._policy)
        return sorted({*found, *wronged_by(self._failed, self.asked[index], self._policy)})

    def _note_once(self, note: Text) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def _note_stop(self, task: str, result: Text) -> None:
        note = Text(
            "{task} was not run, since its labels could give no verdict. {result} Use another "
            "grader, or add --skip-grader-check for the figures alone.",
            task=task,
            result=result,
        )
        self._note_once(note)

    def _already_answered(self, index: int, job: Job, stamp: ScreenStamp) -> LogPath | None:
        asked = job.identity(self.asked[index].model)
        run = resuming.answered_run(self.earlier(job), asked)
        if run is None:
            return None
        if job.evaluation.is_check:
            # A check is made again for a grader that now has room to finish its verdicts.
            return None if self._awaiting(job, run.path) else run.path
        if run.identity.samples != asked.samples:
            return revisions.part_of(run.path, asked.samples, stamp)
        # Or a later `gate` would not miss a task that this command never gets to.
        known = {(task, code or SOURCE) for task, code in run.planned} | {
            (run.task, job.stamp.language)
        }
        is_planned = job.model == self._request.baseline or self.planned <= known
        if not is_planned or stamp.name not in (None, run.screen.name):
            revisions.add_to_stamp(run.path, set() if is_planned else self.planned, stamp.name)
        return run.path

    def _awaiting(self, job: Job, path: LogPath) -> Chosen:
        """The samples that this command's grader has yet to label."""
        if not (grader := self._grader):
            return {}
        chosen = {}
        for part, rubric in job.graded:
            wanted = awaiting(grader, rubric.prompt(job.stamp.language).source(grader))
            chosen[part.view.scorer] = chosen_by(wanted, path, part.view.scorer)
        return {scorer: keys for scorer, keys in chosen.items() if keys}

    def _ask(self, index: int, job: Job, stamp: ScreenStamp) -> LogPath:
        model = rounds.in_round(self._models[index], self._rounds.get(job.key, 1))
        config = self._configs[index]
        self.called |= {job.model} if job.generations else set()
        grader = self._grader if job.graded and not job.evaluation.is_check else None
        if index not in self._begun:
            self._begun.add(index)
            resuming.prepare_resume(
                self.earlier(job), self.asked[index], grader, job.options.get("edition")
            )
            seed_locally(model, config.get("seed"))
        # One job at a time: each has its own limit, and local models share the machine.
        _, [log] = inspect_ai.eval_set(
            job.task,
            model=model,
            model_roles={"grader": grader} if grader else None,
            metadata={SCREEN_STAMP: stamp.stored()},
            limit=job.limit,
            log_dir=str(self._folder(job).path),
            log_dir_allow_dirty=True,
            # Each flush copies the whole log. Until then, Inspect's buffer keeps the samples.
            log_buffer=job.limit // _FLUSHES if job.limit > 10 * _FLUSHES else None,
            # One pass. With `retry_immediate`, one attempt would mean one more.
            retry_attempts=1,
            retry_immediate=False,
            retry_cleanup=False,
            display=self._request.display,
            score_display=False,  # Live metrics take up to a tenth of the time.
            **config,
        )
        if log.status == "cancelled":
            raise KeyboardInterrupt
        stop_if_spent()
        path = log_path(log.location)
        if log.error and not path.exists():  # Its own buffer's disk may be full.
            raise InputError(f"Inspect could not start {path}: {log.error.message}")
        if log.status == "error":
            [run] = read_logs(path).runs
            if replied(run.observations).empty:
                cause = run.cause("error") or (log.error and log.error.message)
                raise InputError(f"{job.model}: every call failed. {cause}")
        return path

    def _finish(self, path: LogPath, job: Job) -> LogPath:
        """Grade what awaits this grader."""
        evaluation, grader = job.evaluation, self._grader
        if grader and not evaluation.is_check and (chosen := self._awaiting(job, path)):
            self.called.add(job.model)
            path, failures = regrade_log(path, evaluation, grader, chosen)
            if failures:
                self.notes.append(
                    Text(
                        "{grader} gave no label to {count:,} replies in {log}. {cause}",
                        grader=str(grader),
                        count=len(failures),
                        log=path.name,
                        cause=shown(failures[0]),
                    )
                )
        return path


def _has_replies(run: Run) -> bool:
    """A killed run has them in Inspect's buffer."""
    return run.header.status == "started" or len(replied(run.observations)) > 0


def _baseline_of(request: Request) -> list[str]:
    if request.baseline is None or request.baseline in request.models:
        return [str(request.baseline)] if request.baseline else []
    logs = log_files([log_path(request.baseline)], skipped=[])
    return sorted({log.task_id for log in logs if not evaluations()[log.task].is_check})


def _traffic(request: Request) -> dict[str, Any]:
    return {key: value for key, value in request.generate.items() if key in TRAFFIC}


def _config(request: Request, job: Job) -> dict[str, Any]:
    if job.evaluation.is_check:
        return _traffic(request)
    return {
        "system_message": request.setup(job.model).system_message(),
        **request.settings(job.model, job.evaluation.name),
    }


def _grader(request: Request) -> Model | None:
    if not request.grader:
        return None
    return open_model(
        *(request.grader, request.grader_base_url, request.grader_args),
        max_tokens=request.grader_max_tokens,
        **_traffic(request),
    )


def _subjects(request: Request, jobs: list[Job], grader: Model | None) -> dict[str, Model]:
    """A model that is also the grader, or has two system prompts, is not loaded a second time."""
    graders = (request.grader, request.grader_base_url, dict(request.grader_args))
    opened = [(graders, grader)] if grader else []
    subjects = {}
    for name in dict.fromkeys(request.models):
        setup = request.setup(name)
        source = (setup.model, setup.base_url, dict(setup.args))
        same = next((model for other, model in opened if other == source), None)
        subjects[name] = model = reconfigured(same) if same else open_model(*source)
        opened.append((source, model))
        if isinstance(model.api, Assistant):
            model.api.abilities.check(
                model.name, system=setup.system_message(), has_turns=asks_turns(jobs, name)
            )
    return subjects
