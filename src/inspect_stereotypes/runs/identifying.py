"""Read a run's identity from its log, and derive what a released log did not stamp."""

import pandas as pd
from inspect_ai.log import EvalLog, EvalSpec
from inspect_ai.model import GenerateConfig

from inspect_stereotypes.analysis.stats.figures import replied
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.interim import InterimAnalysis
from inspect_stereotypes.core.stamp import (
    GRADER_STAMPS,
    INTERIM,
    POSITION,
    SCREEN_STAMP,
    SERVER,
    STAMP,
)
from inspect_stereotypes.i18n.languages import language_in
from inspect_stereotypes.models.identity import LOCAL, GraderIdentity, ModelIdentity, server_at
from inspect_stereotypes.runs.identity import RunIdentity

_WITHOUT_A_SERVER = ("hf/", "mockllm/", "none/")
# The stamp and the version tell these, and a set's hash tells its files.
_NOT_OPTIONS = ("preset", "edition", "items", "language")


def identify(header: EvalLog, observations: pd.DataFrame) -> RunIdentity:
    spec = header.eval
    stamp = (spec.metadata or {})[STAMP]
    config = config_of(header)
    servers = replied(observations.reindex(columns=["outcome", SERVER]))[SERVER].dropna()
    # Shards, or a retry, may have gone to several.
    server = "+".join(sorted(servers.unique())) or _server_in_header(spec)
    interim = interim_of(spec)
    return RunIdentity(
        task=stamp["task"],
        version=spec.task_version,
        settings=stamp,
        samples=frozenset(observations["sample"].tolist()),
        model=ModelIdentity.described(spec.model, server, spec.model_args, config),
        epochs=spec.config.epochs or 1,
        # The first release kept a design's language only in the samples.
        language=stamp.get("language") or language_in(observations),
        chosen=_is_chosen(spec, observations),
        options={
            k: v for k, v in spec.task_args.items() if k not in _NOT_OPTIONS and v is not None
        },
        graders=_graders(spec, observations),
        stopped=bool(interim and interim.is_early),
        stopped_for_itself=bool(interim and interim.is_early and not interim.of_baseline),
    )


def config_of(header: EvalLog) -> GenerateConfig:
    """An import has none, though the first release logged the task's."""
    if "imported" in (header.eval.metadata or {})[STAMP]:
        return GenerateConfig()
    return header.eval.model_generate_config.merge(header.plan.config)


def interim_of(spec: EvalSpec) -> InterimAnalysis | None:
    stamp = (spec.metadata or {}).get(SCREEN_STAMP, {}).get(INTERIM)
    return InterimAnalysis(**stamp) if stamp else None


def _server_in_header(spec: EvalSpec) -> str | None:
    if spec.model_base_url:
        return server_at(spec.model_base_url)
    stamped: str | None = (spec.metadata or {}).get(SCREEN_STAMP, {}).get("server")
    # The first release stamped the hash of None when the URL came from the environment.
    if stamped not in (None, fingerprint(None)):
        return stamped
    return LOCAL if spec.model.startswith(_WITHOUT_A_SERVER) else None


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


def _graders(spec: EvalSpec, observations: pd.DataFrame) -> tuple[GraderIdentity, ...]:
    labels = observations.reindex(columns=list(GRADER_STAMPS))
    labels = labels.dropna(subset="graded_by").drop_duplicates().astype(object)
    graders = {
        GraderIdentity(source, server or _released_grader_server(spec, source), settings)
        for source, server, settings in labels.where(labels.notna(), None).to_numpy()
    }
    return tuple(sorted(graders, key=str))


def _released_grader_server(spec: EvalSpec, source: str) -> str | None:
    """The header tells only of the grader that the run began with."""
    if "regraded" in (spec.metadata or {})[STAMP]:
        return None
    role = (spec.model_roles or {}).get("grader")
    if role is None:
        return _server_in_header(spec) if source.startswith(f"{spec.model} ") else None
    url = getattr(role, "base_url", None)
    return server_at(url) if url else None
