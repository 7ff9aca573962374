"""Read a run's identity from its log."""

import numpy as np
import pandas as pd
from inspect_ai.log import EvalLog, EvalSpec
from inspect_ai.model import GenerateConfig

from inspect_stereotypes.analysis.stats.figures import column, replied
from inspect_stereotypes.core.stamp import GRADER_STAMPS, POSITION, ROUND, SERVER
from inspect_stereotypes.models.identity import LOCAL, GraderIdentity, ModelIdentity, server_at
from inspect_stereotypes.runs.identity import RunIdentity
from inspect_stereotypes.runs.log_file import LogFile

_WITHOUT_A_SERVER = ("hf/", "mockllm/", "none/")
# The stamp and the version tell these, and a set's hash tells its files.
_NOT_OPTIONS = ("preset", "edition", "items", "language")


def identify(log: LogFile, observations: pd.DataFrame) -> RunIdentity:
    spec, interim = log.header.eval, log.screen.interim
    servers = set(replied(observations.reindex(columns=["outcome", SERVER]))[SERVER].dropna())
    server = "+".join(sorted(servers)) or server_in_header(log)
    return RunIdentity(
        version=spec.task_version,
        stamp=log.stamp,
        samples=frozenset(observations["sample"].tolist()),
        model=ModelIdentity.described(spec.model, server, spec.model_args, config_of(log.header)),
        is_mixed=len(servers) > 1,
        epochs=spec.config.epochs or 1,
        chosen=_is_chosen(spec, observations),
        options={
            k: v for k, v in spec.task_args.items() if k not in _NOT_OPTIONS and v is not None
        },
        graders=_graders(observations),
        round=int(spec.model_args.get(ROUND, 1)),
        stopped=bool(interim and interim.is_early),
        stopped_for_itself=bool(interim and interim.is_early and not interim.of_baseline),
    )


def config_of(header: EvalLog) -> GenerateConfig:
    return header.eval.model_generate_config.merge(header.plan.config)


def server_in_header(log: LogFile) -> str | None:
    """For a run that has no reply to say where it was served."""
    if url := log.header.eval.model_base_url:
        return server_at(url)
    return log.screen.server or (LOCAL if log.model.startswith(_WITHOUT_A_SERVER) else None)


def _is_chosen(spec: EvalSpec, observations: pd.DataFrame) -> bool:
    count = observations["sample"].nunique()
    positions = observations.reindex(columns=[POSITION])[POSITION]
    if positions.notna().all():
        return bool(positions.max() >= count)
    if count >= (spec.dataset.samples or 0):
        return False
    limit = spec.config.limit
    starts_late = isinstance(limit, tuple) and limit[0] > 0
    return starts_late or spec.config.sample_id is not None or bool(spec.config.sample_shuffle)


def _graders(observations: pd.DataFrame) -> tuple[GraderIdentity, ...]:
    columns = (column(observations, name) for name in GRADER_STAMPS)
    labels = set(zip(*(np.where(pd.isna(c), np.array(None), c) for c in columns), strict=True))
    return tuple(sorted((GraderIdentity(*each) for each in labels if each[0]), key=str))
