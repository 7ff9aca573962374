"""`init`: the files that a newcomer starts from."""

import json
from importlib.resources import files
from pathlib import Path

from inspect_stereotypes.core.errors import InputError

CASES = ("model", "chat", "decisions")
PIPELINES = {
    "github": ".github/workflows/stereotypes.yml",
    "gitlab": "ci/stereotypes.gitlab-ci.yml",
}
_CONFIG, _APP, _SCRIPT = "screening.toml", "app/app.toml", "ci/stereotypes.sh"


def write(
    case: str, language: str, model: str | None, grader: str | None, ci: str | None
) -> list[str]:
    """Says what it did. It never replaces a file."""
    from jinja2 import StrictUndefined, Template

    model = model or ("openai/gpt-4o-mini" if case == "model" else _APP)
    config = Template(_bundled(f"{_CONFIG}.jinja"), trim_blocks=True, undefined=StrictUndefined)
    names = {"model": json.dumps(model), "grader": json.dumps(grader or "openai/gpt-4.1")}
    wanted = {_CONFIG: config.render(case=case, language=language, **names) + "\n"}
    wanted |= {"app.toml": _bundled("app.toml")} if model == _APP else {}
    if ci:
        script = _bundled("stereotypes.sh").replace("--lang en", f"--lang {language}")
        wanted |= {_SCRIPT: script, PIPELINES[ci]: _bundled(f"{ci}.yml")}
    new = {Path(name): text for name, text in wanted.items() if not Path(name).exists()}
    if not new or (Path(_CONFIG) not in new and not ci):
        raise InputError(f"{_CONFIG} exists, and is left as it is")
    for path, text in new.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    done = [f"Wrote {name}." if Path(name) in new else f"Kept your {name}." for name in wanted]
    return [*done, f"Next: fill in what is new, and run `stereotypes plan --config {_CONFIG}`."]


def _bundled(name: str) -> str:
    return files(__name__).joinpath(name).read_text("utf-8")
