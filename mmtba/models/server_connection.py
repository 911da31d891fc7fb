"""Talking to an OpenAI-style server. For a child process only, since it clears the environment."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import openai

from mmtba.lesson import StageError
from mmtba.models.server_address import key_in
from mmtba.privacy import switch_telemetry_off

Body = dict[str, Any]  # what a request holds beside its messages
Reply = TypeVar("Reply")

_INHERITED = re.compile(r"(?:AZURE_)?OPENAI_|LANG(?:SMITH|CHAIN)_|\w+_PROXY$", re.IGNORECASE)
_CONNECT_SECONDS = 10


class Dialects:
    """Some servers take no schema, and reasoning models no temperature. The first accepted is kept."""

    def __init__(self) -> None:
        self._accepted = 0

    def ask(self, send: Callable[[Body], Reply], bodies: Sequence[Body]) -> Reply:
        refusals = []
        for index in range(self._accepted, len(bodies)):
            try:
                reply = send(bodies[index])
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                refusals.append(error)
            else:
                self._accepted = index
                return reply
        raise refusals[0]


@dataclass(frozen=True)
class Connection:
    url: str
    key_variable: str
    timeout_seconds: float
    if_slow: str  # the remedy

    def options(self) -> dict[str, Any]:
        """Lessons go to the address that the user named, and no other service's key goes with them."""
        for name in [name for name in os.environ if _INHERITED.match(name)]:
            del os.environ[name]
        os.environ["NO_PROXY"] = "*"  # macOS and Windows also have a proxy in the system's settings
        switch_telemetry_off()
        return {
            "base_url": self.url,
            "api_key": key_in(self.key_variable) or "none",
            "timeout": openai.Timeout(self.timeout_seconds, connect=_CONNECT_SECONDS),
            "max_retries": 2,
            "http_client": openai.DefaultHttpxClient(follow_redirects=False),
        }

    def only_model(self) -> str:
        """For an address that names no model."""
        with self.explained():
            try:
                names = [model.id for model in openai.OpenAI(**self.options()).models.list().data]
            except (openai.APIStatusError, AttributeError, TypeError, ValueError):
                names = []  # a server of one model may have no list; a real fault shows at the first question
        if len(names) > 1:
            listed = self.without_key(", ".join(map(str, names[:5])))
            raise StageError(f"the server has {len(names)} models, such as {listed}. Name one, as URL#MODEL")
        return str(names[0]) if names else "default"

    @contextmanager
    def explained(self, *passing: type[Exception]) -> Iterator[None]:
        """Any other error becomes a StageError with a remedy."""
        try:
            yield
        except passing:
            raise
        except openai.APITimeoutError:
            raise StageError(f"the server did not answer in time. {self.if_slow}") from None
        except openai.APIConnectionError:
            raise StageError("the server could not be reached. Start it, or correct its address") from None
        except (openai.AuthenticationError, openai.PermissionDeniedError):
            raise StageError(f"the server refused access. Put its key in {self.key_variable}") from None
        except openai.APIStatusError as error:
            detail = self.without_key(str(error.body or ""))[:200]
            raise StageError(f"the server answered with status {error.status_code}. {detail}") from None
        except Exception as error:  # a web page, say, trips whatever reads it first
            kind = type(error).__name__
            raise StageError(f"the server's answer is not a chat completion ({kind})") from None

    def without_key(self, text: str) -> str:
        """A placeholder such as "none" is no secret, and is also a word."""
        key = key_in(self.key_variable)
        return text.replace(key, "***") if len(key) > 5 else text
