"""A training run's settings and data, checked before torch is imported."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from mmtba.lecture.judge.trained import read_trained
from mmtba.lecture.judge.tuning.dataset import require_new
from mmtba.lecture.judge.tuning.examples import Example, read_split
from mmtba.lesson import Frozen, InputError
from mmtba.lesson.files import DATA, read_yaml, validated
from mmtba.lesson.store import digest
from mmtba.models.judge_choice import model_source

Share = Annotated[float, Field(ge=0, lt=1)]
_DEFAULTS = DATA / "configs" / "judge-lora.yaml"
_REMEDY = "Compare it with configs/judge-lora.yaml"


class Recipe(Frozen):
    format_version: Literal[1]
    model: str
    device: Literal["auto", "cpu", "cuda"]
    learning_rate: float = Field(gt=0, le=1)
    betas: tuple[Share, Share]
    epsilon: float = Field(gt=0)
    epochs: int = Field(ge=1, le=1000)
    rank: int = Field(ge=1, le=512)
    alpha: int = Field(ge=1)
    dropout: Share
    target_modules: Literal["all-linear"] | list[str]
    batch_size: int = Field(ge=1)
    warmup_share: Share
    max_gradient_norm: float = Field(gt=0)
    max_tokens: int = Field(ge=16)
    gradient_checkpointing: bool
    save_minutes: float = Field(ge=0)
    seed: int = Field(ge=0, lt=2**31)


@dataclass(frozen=True)
class Run:
    recipe: Recipe
    examples: list[Example]
    held_out: list[Example]
    folder: Path

    @property
    def digest(self) -> str:
        """Of what decides the result. The base model is compared by its contents, since it may move."""
        free = {"model", "device", "gradient_checkpointing", "save_minutes"}
        return digest(self.recipe.model_dump(exclude=free), self.examples, self.held_out)


def plan_run(data: Path, folder: Path, config: Path | None, model: str | None) -> Run:
    settings, changes = read_yaml(_DEFAULTS), read_yaml(config) if config else {}
    if not isinstance(settings, dict) or not isinstance(changes, dict):
        raise InputError(config or _DEFAULTS, "expected settings as `name: value` lines", _REMEDY)
    recipe = validated(Recipe, settings | changes, config or _DEFAULTS, _REMEDY)
    if model is None and config and (config.parent / recipe.model).is_dir():
        model = str(config.parent / recipe.model)
    source = model_source(model or recipe.model, "--model")
    run = Run(recipe.model_copy(update={"model": source}), *read_split(data), folder)
    if (earlier := read_trained(folder)) is None:
        require_new(folder)
    elif earlier.run != run.digest:
        problem = "it holds a run with other data or settings"
        raise InputError(folder, problem, "Give the same ones to resume it, or name a new folder")
    return run
