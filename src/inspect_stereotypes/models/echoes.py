"""Hide the secrets that a provider has echoed, wherever Inspect would log them."""

from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import ModelCall, ModelOutput

from inspect_stereotypes.models.redaction import Secrets


def last_model_event() -> ModelEvent | None:
    return next((e for e in reversed(transcript().events) if isinstance(e, ModelEvent)), None)


def hide_in_error(secrets: Secrets, error: BaseException) -> None:
    """In place, since Inspect decides on a retry by the error's type."""
    link: BaseException | None = error
    while link:
        link.args = secrets.hide(link.args)
        for name in vars(link).keys() & {"message", "body", "details", "response", "code"}:
            setattr(link, name, secrets.hide(getattr(link, name)))
        link = link.__cause__ or link.__context__
    if call := (event := last_model_event()) and event.call:
        call.response = secrets.hide(call.response)


def hide_in_event(secrets: Secrets) -> None:
    """Inspect logs the headers of a response that name the request."""
    for each in getattr(last_model_event(), "request_ids", None) or ():
        each.id = secrets.hide(each.id)


def without_echoes(secrets: Secrets, output: ModelOutput, call: ModelCall | None) -> ModelOutput:
    if call:
        call.response = secrets.hide(call.response)
    received = output.model_dump()
    hidden = secrets.hide(received)
    return output if hidden == received else ModelOutput.model_validate(hidden)
