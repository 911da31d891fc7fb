"""`mmtba plan`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from mmtba.cli.common import warn

app = typer.Typer(help="Work with lesson plans.", no_args_is_help=True)


@app.command()
def show(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="The plan, or its parts or photos in order.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Also save it as a .yaml file, to correct and give as --plan."),
    ] = None,
) -> None:
    """Show what is read from a plan: docx, PDF, xlsx, Markdown, text, or photos of its pages."""
    from mmtba.design.reading import open_plan
    from mmtba.design.saved import require_replaceable, save_plan

    source = open_plan(files)
    if output:
        require_replaceable(output)
    plan = source.read(terms=_subject_terms)
    if output:
        save_plan(output, plan, source.digest)
    for warning in plan.warnings:
        warn(warning.en)
    if as_json:
        shown = plan.model_dump(include={"title": True, "steps": {"__all__": {"title", "planned_minutes"}}})
        print(json.dumps(shown, ensure_ascii=False, indent=2))
        return
    print(plan.title or "(no title)")
    for number, step in enumerate(plan.steps, 1):
        minutes = "" if step.planned_minutes is None else f" ({step.planned_minutes:g} min)"
        print(f"{number}. {step.title}{minutes}{' [unsure]' * step.unsure}")
    listed = {
        "Objectives": plan.objectives,
        "Key points": plan.key_points,
        "Difficult points": plan.difficult_points,
    }
    for name, items in listed.items():
        if items:
            print(f"\n{name}:", *items, sep="\n- ")


def _subject_terms() -> frozenset[str]:
    from mmtba.knowledge.vocabulary import graph_terms

    return graph_terms()
