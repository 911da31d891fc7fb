"""`score --record`: a card beside a user's own YOLO weights, from which their classes get a standing."""

from functools import partial

from mmtba.classroom.datasets.types import Dataset, Findings
from mmtba.classroom.plugins.yolo_model import YoloModel, card_path
from mmtba.classroom.training.answering import answerer
from mmtba.classroom.training.cache import Cache
from mmtba.classroom.training.card import Card
from mmtba.classroom.training.likeness import fingerprinted, named_sources
from mmtba.classroom.training.measuring import with_figures
from mmtba.classroom.training.scoring import Show, answered, is_askable, part_of, require_fitting, scores_of
from mmtba.classroom.training.splitting import Choice, Division, divide, with_scenes
from mmtba.classroom.training.summary import Summary
from mmtba.lesson import InputError
from mmtba.lesson.files import write_text


def score_and_record(
    dataset: Dataset, model: YoloModel, threshold: float | None, findings: Findings, show: Show
) -> Summary:
    """The model is taken to have learned from the set's train split, and from nothing else in the set."""
    asked, splits = answerer(model), {example.split for example in dataset.examples}
    require_fitting(dataset, asked)
    if splits <= {"train", None} and "train" in splits:
        raise InputError(dataset.name, "it holds nothing out", "Record on pictures that the model never saw")
    dataset, prints = fingerprinted(dataset, Cache(None), findings, partial(show, "Comparing the files"))
    if "train" in splits:
        division = divide(dataset, prints, Choice(trained=True))
    else:
        everything = range(len(prints))
        note = "The card takes it on trust that the model never saw these rooms."
        division = Division(
            "given", {}, everything, with_scenes(everything, prints, named_sources(dataset.examples)), (note,)
        )
    wanted = [index for index in division.held_out if is_askable(dataset.examples[index], asked)]
    answers = answered(dataset, wanted, asked, findings, show)
    scores = scores_of(dataset, answers, asked, threshold, findings)
    classes = with_figures(model.classes, dataset.examples, answers, division)
    card = Card(
        kind="boxes", data=dataset.name[:2000], split="given", classes=classes, built_on=model.file_digest
    )
    write_text(card_path(model.path), card.model_dump_json(indent=1) + "\n")
    scored_on = part_of(dataset, None if "train" in splits else "all")[1]
    notes = (*findings.notes, *division.notes, f"Keep {card_path(model.path).name} beside the model.")
    return Summary(dataset.name, model.name, scored_on, scores, notes, classes)
