"""The `judge` section of the settings."""

from typing import Literal

from pydantic import Field

from mmtba.lesson import Frozen


class JudgeSettings(Frozen):
    model: str | None = Field(min_length=1)  # as --judge
    base: str | None = Field(min_length=1)  # where an adapter's base model is, if not where it was trained
    device: Literal["auto", "cpu", "cuda"]
    context_tokens: int = Field(ge=1024, le=1_000_000)
    reply_tokens: int = Field(ge=256, le=32_768)
    timeout_seconds: float = Field(gt=0, le=86_400)

    def named(self, option: str | None) -> str | None:
        """The judge that is asked for, if any. `option` is --judge, which overrides the settings."""
        given = self.model if option is None else option.strip()
        return None if given is None or given.lower() == "none" else given
