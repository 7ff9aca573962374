"""`--config`: the options of `plan` and `screen` in a TOML file. Flags win over it."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from dotenv import load_dotenv
from inspect_ai.model import GenerateConfig
from pydantic import ConfigDict, ValidationError

from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.files import Document, check_file, read_document
from inspect_stereotypes.core.tables import column_key
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.models.credentials import VARIABLE, variable
from inspect_stereotypes.models.identity import ASSISTANTS
from inspect_stereotypes.screening.request import Setup

_PATHS = (
    "system_prompt",
    "policy",
    "log_dir",
    "html",
    "json",
    "junit",
    "markdown",
    "tokens_from",
    "fix_of",
)
_ARGUMENTS = ("model_args", "grader_args")
_BY_TASK = ("task_args", "max_tokens", "prices")
# The keys of one `[[models]]` table, in each spelling.
_OF_A_MODEL = {
    **{key: key for key in ("model", "name", "system_prompt", "model_base_url", "model_args")},
    **{"base_url": "model_base_url", "args": "model_args", "m": "model_args"},
    **{key: key for key in GenerateConfig.model_fields if key != "system_message"},
}


class _AnyKeys(Document):
    model_config = ConfigDict(extra="allow")


def configured(command: click.Context, path: Path, given: dict[str, Any]) -> dict[str, Any]:
    """The command's options, as if those of the file had been typed before the flags."""
    path = check_file(path)
    load_dotenv(path.parent / ".env")
    file = _File(command, path)
    flags = {
        name: value
        for name, value in given.items()
        if command.get_parameter_source(name) is ParameterSource.COMMANDLINE
    }
    options = {**given, **file.options, **flags}
    for name in _ARGUMENTS:
        options[name] = {**file.options.get(name, {}), **given[name]}
    for name in _BY_TASK:
        options[name] = _beneath(file.options.get(name, {}), given[name])
    if "grader" not in flags and str(options["grader"]).startswith(ASSISTANTS):
        options["grader_args"] = {"folder": str(file.folder), **options["grader_args"]}
    setups = {name: file.setup(own, options, flags) for name, own in file.models.items()}
    options |= {"models": flags.get("models", list(setups)), "setups": setups}
    # The file may price a model or a grader that the flags replace.
    used = {*options["models"], options["grader"], *flags.get("prices", ())}
    used |= {setup.model for name, setup in setups.items() if name in options["models"]}
    unused = {*setups, *(own.model for own in setups.values()), file.options.get("grader")} - used
    return options | {"prices": {k: v for k, v in options["prices"].items() if k not in unused}}


def _beneath(ours: Mapping[str, Any], flags: Mapping[str, Any]) -> dict[str, Any]:
    """A flag for all tasks or models also wins over the file's value for one of them."""
    kept = {k: v for k, v in ours.items() if "" not in flags and k.partition(".")[2] not in flags}
    return kept | dict(flags)


class _File:
    def __init__(self, command: click.Context, path: Path) -> None:
        self._command, self._path, self.folder = command, path, path.absolute().parent
        self._options = {str(p.name): p for p in command.command.params if p.name != "config"}
        spellings = {
            column_key(spelling.lstrip("-")): name
            for name, option in self._options.items()
            for spelling in (name, *option.opts)
        }
        content = read_document(path, _AnyKeys, toml=True).model_dump()
        for key in content.keys() & {"rule", "waiver"}:
            raise InputError(f"{path}: write a {key} of the policy as [[policy.{key}]]")
        content = _known(content, spellings, str(path))
        self.models = self._models(content.pop("models", []))
        self.options = {name: self._read(name, value) for name, value in content.items()}

    def _models(self, listed: Any) -> dict[str, dict[str, Any]]:
        """By name, which is the model's own unless it is given one."""
        models: dict[str, dict[str, Any]] = {}
        for number, entry in enumerate(listed if isinstance(listed, list) else [listed], start=1):
            at = f"{self._path}, model {number}"
            own = _known(entry if isinstance(entry, dict) else {"model": entry}, _OF_A_MODEL, at)
            model, name = own.pop("model", None), own.pop("name", None)
            if not isinstance(model, str):
                raise InputError(f'{at}: it needs `model`, such as model = "app/app.toml"')
            if name is not None and not re.fullmatch(r"\w[\w .-]*", str(name)):
                raise InputError(f"{at}: `name` names a folder, so use letters, digits and hyphens")
            for other, each in models.items():
                is_unnamed = name is None or other == each["model"]
                if other.casefold() == str(name).casefold() or (
                    each["model"] == model and is_unnamed
                ):
                    raise InputError(f"{at}: it is listed twice; give each a `name` of its own")
            generate = {
                key: own.pop(key) for key in own.keys() & GenerateConfig.model_fields.keys()
            }
            own = {key: self._read(key, value) for key, value in own.items()}
            own["generate"] = _settings(_expanded(generate), at)
            models[model if name is None else str(name)] = {"model": model, **own}
        return models

    def setup(self, own: dict[str, Any], options: dict[str, Any], flags: dict[str, Any]) -> Setup:
        merged = {**options, **own, **flags}
        args = {"folder": str(self.folder)} if own["model"].startswith(ASSISTANTS) else {}
        for source in (options, own, flags):
            args |= source.get("model_args", {})
        generate = {name: value for name, value in own["generate"].items() if name not in flags}
        return Setup(
            own["model"], merged["model_base_url"], args, merged["system_prompt"], generate
        )

    def _read(self, name: str, value: Any) -> Any:
        option, at = self._options[name], f"{self._path}, {name}"
        if name == "policy" and isinstance(value, dict):
            return self._path
        if name in (*_ARGUMENTS, "task_args"):
            if not isinstance(value, dict):
                raise InputError(f"{at}: write it as a table, such as {name} = {{ NAME = VALUE }}")
            return dict(self._task_args(value)) if name == "task_args" else _expanded(value)
        is_flag = isinstance(option, click.Option) and option.is_flag
        if is_flag != isinstance(value, bool):
            raise InputError(f"{at}: it is {'' if is_flag else 'not '}true or false")
        if isinstance(value, list | dict) and not option.multiple:
            raise InputError(f"{at}: it takes one value")
        if name in _PATHS or (name == "baseline" and str(value) not in self.models):
            value = self._beside(str(value))
        typed = _as_typed(name, value) if option.multiple else _expanded(str(value))
        try:
            return value if is_flag else option.process_value(self._command, typed)
        except click.ClickException as error:
            raise InputError(f"{at}: {error.message}") from None

    def _task_args(self, table: dict[str, Any], task: str = "") -> Iterator[tuple[str, Any]]:
        files = {name for evaluation in evaluations().values() for name in evaluation.design.files}
        for key, value in table.items():
            name = column_key(f"{task}{key}")
            if isinstance(value, dict):
                yield from self._task_args(value, f"{name}.")
            else:
                is_file = name.rpartition(".")[2] in files
                yield name, self._beside(str(value)) if is_file else value

    def _beside(self, path: str) -> str:
        path = _expanded(path)
        return path if "://" in path else str(self.folder / Path(path).expanduser())


def _settings(given: dict[str, Any], at: str) -> dict[str, Any]:
    try:
        config = GenerateConfig.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"{at}, {fault['loc'][0]}: {fault['msg']}") from None
    return {name: getattr(config, name) for name in given}


def _known(table: dict[str, Any], spellings: Mapping[str, str], at: str) -> dict[str, Any]:
    found = {}
    for key, value in table.items():
        if column_key(key) not in spellings:
            raise unknown("key", key, spellings, at=at)
        if (name := spellings[column_key(key)]) in found:
            raise InputError(f"{at}: '{key}' is given twice, in two spellings")
        found[name] = value
    return found


def _as_typed(name: str, value: Any) -> tuple[str, ...]:
    """A repeatable option's values, as they would stand on the command line."""
    if isinstance(value, dict):
        return tuple(f"{key}={each}" for key in value for each in _as_typed(name, value[key]))
    values = [str(each) for each in value] if isinstance(value, list) else [str(value)]
    is_one_price = name == "prices" and not any("," in each for each in values)
    return (",".join(values),) if is_one_price else tuple(values)


def _expanded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _expanded(each) for key, each in value.items()}
    return VARIABLE.sub(lambda name: variable(name[1]), value) if isinstance(value, str) else value
