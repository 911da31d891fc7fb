"""A run and its folder: model.pth at the end, last.pth to resume from, and curves/ for TensorBoard."""

import hashlib
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, replace
from itertools import compress
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout
from tensorboardX import SummaryWriter

from mmtba.gestures.ava.metric import Score, score
from mmtba.gestures.ava.types import Dataset, Split
from mmtba.gestures.slowfast.batches import examples_of
from mmtba.gestures.slowfast.checkpoint import model_in, write_model
from mmtba.gestures.slowfast.detector import Detector
from mmtba.gestures.slowfast.learner import Learner, Recipe
from mmtba.gestures.slowfast.model import Model
from mmtba.gestures.slowfast.predict import detections, true_boxes
from mmtba.gestures.slowfast.start import Start, starting_model
from mmtba.gestures.slowfast.team import Team
from mmtba.gestures.slowfast.unpickling import read_torch_file
from mmtba.lesson import InputError
from mmtba.media.ahead import map_ahead
from mmtba.models.devices import core_count

MARGINS = (32, 64, 128)  # tried in turn
MAX_MAP_LOSS = 0.005  # half of the point that cropping may cost, as the split is only a sample
_SAVE_SECONDS = 300
_MAX_LOADERS = 8


@dataclass(frozen=True)
class Run:
    folder: Path
    start: Start
    recipe: Recipe
    resume: bool = False
    say: Callable[[str], None] = lambda line: None
    progress: Callable[[float], None] = lambda done: None


def train(dataset: Dataset, run: Run, team: Team) -> Model:
    """The dataset has a train split, and footage for that and for its val split if it has one."""
    training, held_out = dataset.split("train"), dataset.split("val")
    assert training
    with _claimed(run, team):
        learner, first, identity = _prepared(dataset, training, run, team)
        model, saved = learner.model, time.monotonic()
        loaders = min(_MAX_LOADERS, max(1, core_count() // team.size - 1))
        curves = SummaryWriter(str(run.folder / "curves"), purge_step=first + 1, write_to_disk=team.leads)
        with curves, closing(map_ahead(learner.batch, range(first, learner.steps), loaders)) as batches:
            losses = []
            for done, batch in enumerate(batches, first + 1):
                losses.append(learner.learn(done - 1, batch))
                curves.add_scalar("train/loss", losses[-1], done)
                curves.add_scalar("train/learning_rate", learner.learning_rate(done - 1), done)
                epoch, within = divmod(done, learner.epoch_steps)
                if team.leads and (not within or time.monotonic() > saved + _SAVE_SECONDS):
                    state = learner.state() | {"step": done, "identity": identity}
                    write_model(run.folder / "last.pth", model, state)
                    saved = time.monotonic()
                if not within:
                    line = f"epoch {epoch}/{run.recipe.epochs}: loss {sum(losses) / len(losses):.4f}"
                    if held_out:
                        result = _scored(_cropping(model, MARGINS[0]), dataset, held_out, run, team)
                        line += f", val mAP {result.mean_ap:.4f} (chance {result.chance:.4f})"
                        _draw(curves, result, done)
                    run.say(line)
                    losses = []
                run.progress(done / learner.steps)
        model = _tightest(model, dataset, held_out or training, run, team)
        if team.leads:
            write_model(run.folder / "model.pth", model)
        return model


@contextmanager
def _claimed(run: Run, team: Team) -> Iterator[None]:
    last, finished = run.folder / "last.pth", run.folder / "model.pth"
    if finished.exists():
        raise InputError(finished, "this run is finished", "Choose another folder; --from goes on from it")
    if last.exists() and not run.resume:
        raise InputError(last, "a run was begun here", "Add --resume, or choose another folder")
    if run.folder.exists() and not run.folder.is_dir():
        raise InputError(run.folder, "this is a file", "Name a folder")
    with ExitStack() as held:
        if team.leads:
            try:
                held.enter_context(FileLock(run.folder / ".lock", timeout=0))
            except Timeout:
                raise InputError(
                    run.folder, "another run is training here", "Choose another folder"
                ) from None
        yield


def _prepared(dataset: Dataset, split: Split, run: Run, team: Team) -> tuple[Learner, int, dict[str, Any]]:
    """Also the steps done so far, and what must stay the same for a resumed run to be the same run."""
    if not (examples := examples_of(dataset, split)):
        raise InputError(split.file, "it holds no label to learn from", "Run `mmtba gestures check`")
    labelled = repr((dataset.actions, [(e.source.name, e.frame, e.boxes, e.targets) for e in examples]))
    identity = asdict(run.start) | asdict(run.recipe) | {"processes": team.size}
    identity["labels"] = hashlib.sha256(labelled.encode()).hexdigest()[:12]
    pretrained = run.start.checkpoint is not None
    if run.recipe.freeze_backbone and not pretrained:
        raise InputError("--freeze-backbone", "the backbone has learnt nothing yet", "Give --from")
    if run.resume and (last := run.folder / "last.pth").exists():
        contents = read_torch_file(last)
        model, state = model_in(contents, last), contents.get("training", {})
        for name, value in identity.items():
            if (before := state.get("identity", {}).get(name)) != value:
                problem = f"it was begun with {name.replace('_', ' ')} {before}, not {value}"
                raise InputError(last, problem, "Repeat its command, or start a new run --from it")
        learner = Learner(model, examples, run.recipe, team, pretrained)
        learner.restore(state)
        run.say(f"Resuming after step {state['step']} of {learner.steps}.")
        return learner, state["step"], identity
    torch.manual_seed(run.recipe.seed)
    model, head_trained = starting_model(run.start, dataset.actions)
    if not run.recipe.epochs and not head_trained:
        raise InputError("--epochs 0", "the head would be untrained", "Train, or give --from and --keep-head")
    unlearnt = model.unlearnt if head_trained else frozenset(model.columns)
    if run.recipe.epochs:
        unlearnt -= {n for e in examples for row in e.targets for n in compress(model.columns, row)}
    model = replace(model, unlearnt=unlearnt)
    learner = Learner(model, examples, run.recipe, team, pretrained)
    if not head_trained:
        learner.start_head_at_class_shares()
    return learner, 0, identity


def _cropping(model: Model, margin: int | None) -> Model:
    return replace(model, preprocessing=replace(model.preprocessing, margin=margin))


def _scored(model: Model, dataset: Dataset, split: Split, run: Run, team: Team) -> Score:
    team.agree_on_norms(model.network)
    own = set(split.videos[team.rank :: team.size])
    boxes = {key: listed for key, listed in true_boxes(split).items() if key.video in own}
    detector = Detector(model, team.device, run.recipe.precision)
    found = detections(detector.scores, model.actions, split, boxes, dataset.timestamp_start)
    return score(split, team.gathered(found), model.actions)


def _tightest(model: Model, dataset: Dataset, split: Split, run: Run, team: Team) -> Model:
    """The model with the closest crop that keeps the mAP that it has on whole pictures."""
    whole = _scored(_cropping(model, None), dataset, split, run, team)
    line = (
        f"{split.name} mAP on true boxes: {whole.mean_ap:.4f} on whole pictures (chance {whole.chance:.4f})"
    )
    for margin in MARGINS:
        cropped = _scored(_cropping(model, margin), dataset, split, run, team).mean_ap
        if cropped >= whole.mean_ap - MAX_MAP_LOSS:
            run.say(f"{line}, {cropped:.4f} within {margin} pixels of the people, which the model will use.")
            return _cropping(model, margin)
    run.say(f"{line}. Cropping lowers that, so the model will use whole pictures.")
    return _cropping(model, None)


def _draw(curves: SummaryWriter, result: Score, step: int) -> None:
    curves.add_scalar("val/mAP", result.mean_ap, step)
    curves.add_scalar("val/accuracy", result.accuracy, step)
    for row in result.classes:
        if row.ap is not None:
            curves.add_scalar(f"val_AP/{row.id}_{row.name.replace(' ', '_')}", row.ap, step)
    curves.flush()
