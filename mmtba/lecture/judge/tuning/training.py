"""LoRA training that can be stopped at any point, and gives the same adapter when it is carried on."""

import math
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from filelock import FileLock, Timeout
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from transformers.utils import logging

from mmtba.lecture.judge.network import base_of, context_of, load_network, load_tokenizer
from mmtba.lecture.judge.prompt import wording_digest
from mmtba.lecture.judge.trained import TRAINED_FILE, Epoch, Trained, read_trained
from mmtba.lecture.judge.tuning.examples import Example
from mmtba.lecture.judge.tuning.loss import Encoded, encode, mean_loss, reply_loss, reply_tokens
from mmtba.lecture.judge.tuning.recipe import Recipe, Run
from mmtba.lesson import Frozen, InputError, StageError
from mmtba.lesson.errors import one_line
from mmtba.lesson.files import replacing, write_text
from mmtba.models.judge_choice import ADAPTER_CONFIG, ADAPTER_WEIGHTS, model_folder

CHECKPOINT = "checkpoint.pt"
Say = Callable[[str], None]


class _Place(Frozen):
    """How far a run has come."""

    step: int = 0
    loss: float = 0  # summed over this epoch so far
    epochs: tuple[Epoch, ...] = ()


def train(run: Run, say: Say, on_progress: Callable[[str, float], None]) -> None:
    recipe, folder = run.recipe, run.folder
    logging.disable_progress_bar()
    source = model_folder(recipe.model, partial(on_progress, f"Fetching {recipe.model}"))
    try:
        tokenizer, network = load_tokenizer(source), load_network(source, recipe.device)
    except (OSError, ValueError) as error:
        raise StageError(f"the model could not be loaded ({one_line(error)})") from error
    base = base_of(recipe.model, source, tokenizer)
    if (earlier := read_trained(folder)) and earlier.base.difference(base):
        raise InputError(folder, f"it was trained on {earlier.base.name}", "Name that model, or a new folder")
    if (folder / ADAPTER_CONFIG).exists():
        say(f"{folder} is already trained.")
        return
    limit = context_of(network, recipe.max_tokens)
    examples = _fitting(run.examples, "training", tokenizer, limit, say)
    held_out = _fitting(run.held_out, "held-out", tokenizer, limit, say)
    if not examples:
        raise InputError("max_tokens", f"no example fits in {limit:,} tokens", "Raise it with --config")
    network = _with_lora(network, recipe)
    too_long = len(run.examples) - len(examples)
    trained = Trained(
        base=base, prompt=wording_digest(), run=run.digest, examples=len(examples), too_long=too_long
    )
    if earlier is None:
        write_text(folder / TRAINED_FILE, trained.model_dump_json(indent=1))
    try:
        with FileLock(folder / ".lock", timeout=0):
            progress = partial(on_progress, "Training")
            epochs = _fit(network, examples, held_out, recipe, folder / CHECKPOINT, say, progress)
            _finish(network, trained.model_copy(update={"epochs": epochs}), folder)
    except Timeout as error:
        raise InputError(folder, "another run is writing here", "Wait for it") from error
    except torch.OutOfMemoryError as error:
        raise StageError("out of memory. Lower max_tokens, or choose a smaller model") from error


def _fitting(examples: Sequence[Example], kind: str, tokenizer: Any, limit: int, say: Say) -> list[Encoded]:
    encoded = [encode(example, tokenizer) for example in examples]
    kept = [each for each in encoded if len(each) <= limit]
    if len(kept) < len(encoded):
        say(
            f"{len(encoded) - len(kept)} of {len(encoded)} {kind} examples are over {limit:,} tokens, "
            f"and are left out. The longest has {max(map(len, encoded)):,}."
        )
    return kept


def _with_lora(network: Any, recipe: Recipe) -> Any:
    torch.manual_seed(recipe.seed)
    if recipe.gradient_checkpointing:
        renamed = getattr(network, "activation_checkpointing_enable", None)  # during transformers 5
        (renamed or network.gradient_checkpointing_enable)({"use_reentrant": False})
    lora = LoraConfig(
        task_type="CAUSAL_LM",
        r=recipe.rank,
        lora_alpha=recipe.alpha,
        lora_dropout=recipe.dropout,
        target_modules=recipe.target_modules,
    )
    try:
        return get_peft_model(network, lora)
    except ValueError as error:
        raise InputError("target_modules", "the model has no such linear layers", "Use all-linear") from error


def _fit(
    network: Any,
    examples: Sequence[Encoded],
    held_out: Sequence[Encoded],
    recipe: Recipe,
    checkpoint: Path,
    say: Say,
    progress: Callable[[float], None],
) -> tuple[Epoch, ...]:
    learnt = [each for each in network.parameters() if each.requires_grad]
    optimiser = torch.optim.Adam(learnt, recipe.learning_rate, recipe.betas, recipe.epsilon)
    per_epoch = math.ceil(len(examples) / recipe.batch_size)
    steps = per_epoch * recipe.epochs
    if checkpoint.exists():
        place = _restore(checkpoint, network, optimiser)
        say(f"Carrying on from step {place.step} of {steps}.")
    else:
        place = _Place(epochs=(_measured(0, None, network, held_out, say),))
    first, saved = place.step, time.monotonic()
    for step in range(first, steps):
        progress((step - first) / (steps - first))
        epoch, at = divmod(step, per_epoch)
        order = random.Random(recipe.seed + epoch).sample(examples, len(examples))
        batch = order[at * recipe.batch_size :][: recipe.batch_size]
        torch.manual_seed(recipe.seed + step)
        optimiser.param_groups[0]["lr"] = _rate(recipe, step, steps)
        loss = place.loss + _step(network, optimiser, batch, recipe)
        place = _Place(step=step + 1, loss=loss, epochs=place.epochs)
        if ended := at + 1 == per_epoch:
            last = _measured(epoch + 1, loss / reply_tokens(examples), network, held_out, say)
            place = _Place(step=step + 1, epochs=(*place.epochs, last))
        if ended or time.monotonic() - saved >= 60 * recipe.save_minutes:
            _save(checkpoint, network, optimiser, place)
            saved = time.monotonic()
    progress(1)
    return place.epochs


def _rate(recipe: Recipe, step: int, steps: int) -> float:
    warmup = int(recipe.warmup_share * steps)
    return recipe.learning_rate * min((step + 1) / (warmup + 1), (steps - step) / (steps - warmup))


def _step(network: Any, optimiser: Any, batch: Sequence[Encoded], recipe: Recipe) -> float:
    network.train()
    total = 0.0
    for example in batch:
        loss = reply_loss(network, example)
        (loss / reply_tokens(batch)).backward()
        total += loss.item()
    norm = torch.nn.utils.clip_grad_norm_(optimiser.param_groups[0]["params"], recipe.max_gradient_norm)
    if not math.isfinite(total + float(norm)):
        raise StageError("the loss is no longer a number. Lower learning_rate, and train into a new folder")
    optimiser.step()
    optimiser.zero_grad()
    return total


def _measured(number: int, loss: float | None, network: Any, held_out: Sequence[Encoded], say: Say) -> Epoch:
    epoch = Epoch(epoch=number, loss=loss, held_out_loss=mean_loss(network, held_out))
    losses = {"loss": epoch.loss, "held-out loss": epoch.held_out_loss}
    if shown := ", ".join(f"{name} {value:.3f}" for name, value in losses.items() if value is not None):
        say(f"epoch {number}: {shown}")
    return epoch


def _save(checkpoint: Path, network: Any, optimiser: Any, place: _Place) -> None:
    adapter = get_peft_model_state_dict(network, save_embedding_layers=False)
    state = {"format_version": 1, "adapter": adapter, "optimiser": optimiser.state_dict()}
    with replacing(checkpoint) as scratch, scratch.open("wb") as file:
        torch.save(state | {"place": place.model_dump_json()}, file)


def _restore(checkpoint: Path, network: Any, optimiser: Any) -> _Place:
    try:
        state = torch.load(checkpoint, map_location="cpu", weights_only=True)
        set_peft_model_state_dict(network, state["adapter"])
        optimiser.load_state_dict(state["optimiser"])
        return _Place.model_validate_json(state["place"])
    except Exception as error:  # a damaged file raises whatever it happens to trip
        raise InputError(checkpoint, "it is damaged", "Delete it to train from the start") from error


def _finish(network: Any, trained: Trained, folder: Path) -> None:
    """The adapter's config comes last, since it marks the folder as usable."""
    write_text(folder / TRAINED_FILE, trained.model_dump_json(indent=1))
    network.peft_config["default"].base_model_name_or_path = trained.base.name  # not this machine's cache
    with TemporaryDirectory(dir=folder) as scratch:
        network.save_pretrained(scratch, save_embedding_layers=False)
        for name in (ADAPTER_WEIGHTS, ADAPTER_CONFIG):
            Path(scratch, name).replace(folder / name)
    (folder / CHECKPOINT).unlink()
