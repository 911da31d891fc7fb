"""`mmtba calibrate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from mmtba.cli.common import warn

if TYPE_CHECKING:
    from mmtba.lecture.calibration import Outcome
    from mmtba.lecture.calibration.agreement import Agreement


def calibrate(
    grades: Annotated[
        Path,
        Argument(
            metavar="GRADES",
            help="A folder of lessons with signed reviews; or a .csv or .xlsx with a row for each lesson "
            "and a column for each dimension.",
        ),
    ],
    reports: Annotated[
        Path | None,
        Argument(
            metavar="REPORTS", help="The folder of those lessons' reports. Default: the one GRADES is in."
        ),
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Write the fitted rubric to this .yaml.")
    ] = None,
    rubric: Annotated[Path | None, Option(metavar="FILE", help="The rubric that scored the reports.")] = None,
    out_of: Annotated[
        float | None,
        Option(min=1, max=1000, metavar="N", help="The scale of numbers. Default: a heading's, or 10."),
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the output if it exists.")] = False,
) -> None:
    """Compare the scores with a trainer's own grades, and fit the rubric to them."""
    from mmtba.lecture import calibration, load_rubric
    from mmtba.lecture.calibration.names import Reports
    from mmtba.lecture.calibration.sheet import read_grades
    from mmtba.lecture.calibration.signed import signed_grades
    from mmtba.lecture.rubric_file import save_rubric
    from mmtba.lesson import InputError
    from mmtba.lesson.files import require_file
    from mmtba.lesson.review import REVIEW_FILE
    from mmtba.report.reviews import open_reviewed
    from mmtba.report.saved import read_report, require_free

    if grades.is_dir() and reports and reports.is_file():
        grades, reports = reports, grades
    if not (signed := grades.is_dir() and reports is None):
        require_file(grades)
    if output:
        if output.suffix.lower() not in (".yaml", ".yml"):
            raise InputError(output, "a rubric is a YAML file", "Give it a name that ends in .yaml")
        require_free(output, overwrite)
    before, folder = load_rubric(rubric), grades if signed else reports or grades.parent
    names, scored, reviews = {}, {}, {}
    for path in sorted(path for depth in range(4) for path in folder.glob("*/" * depth + "report.json")):
        try:
            report = read_report(path)
            if signed and path.with_name(REVIEW_FILE).exists():
                reviews[path] = open_reviewed(path)
        except InputError as error:
            warn(str(error))
            continue
        names[path] = (
            path.parent.relative_to(folder).as_posix(),
            *report.provenance.inputs[:1],
            report.title,
        )
        scored[path] = report.dimensions
    if not names:
        remedy = "Name the folder that holds one folder from `mmtba evaluate` for each lesson"
        raise InputError(folder, "there are no reports here", remedy)
    graded = (
        signed_grades(reviews, warn) if signed else read_grades(grades, before, Reports(names), out_of, warn)
    )
    if (
        not signed
        and out_of is None
        and all(high <= 5 and low == high for x in graded for low, high in x.marks.values())
    ):
        warn("No score is above 5. They were read as out of 10; if they are not, add --out-of 5.")
    after, outcomes = calibration.calibrate(before, graded, {x.report: scored[x.report] for x in graded})
    if not any(each.agreement for each in outcomes):
        most = max(each.lessons for each in outcomes)
        remedy = (
            f"Grade at least {calibration.FEWEST_LESSONS}, by more than one teacher; 30 or more is better"
        )
        raise InputError(grades, f"too few lessons have both a grade and a score to tell ({most})", remedy)
    print(f"{len(graded)} of {len(names)} reports have grades.\n")
    _print_table(outcomes)
    if output:
        save_rubric(
            after, output, "Fitted by `mmtba calibrate`. Changing a weight or band makes it a draft again."
        )
    useful = any(each.agreement and each.agreement.beats_constant for each in outcomes)
    if not useful:
        print("\nNo dimension is calibrated: these grades do not show that the scores follow them.")
    if output:
        print(f"Wrote {output}. " + ("Use it with --rubric." if useful else "Its scores are still a draft."))
    elif useful:
        print("Add -o FILE.yaml to keep the fitted rubric.")


def _verdict(found: "Agreement") -> str:
    if found.circular:
        return "still a draft: mostly signed unchanged"
    return "calibrated" if found.beats_constant else "still a draft"


def _print_table(outcomes: "list[Outcome]") -> None:
    from mmtba.lesson.columns import width_of

    rows = [
        ["dimension", "lessons", "unfitted", "fitted", "constant", "gain (95%)", "same grade", "rank r", ""]
    ]
    for each in outcomes:
        figures = [*[""] * 6, "too few grades; unchanged"]
        if found := each.agreement:
            figures = [
                *(f"{error:.2f}" for error in (found.unfitted_error, found.error, found.constant_error)),
                f"{found.gain[0]:+.2f} to {found.gain[1]:+.2f}",
                f"{found.same_grade:.0%} ({found.constant_same_grade:.0%})",
                "none" if found.correlation is None else f"{found.correlation:+.2f}",
                _verdict(found),
            ]
        rows.append([each.rule.id, str(each.lessons), *figures])
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True))
        print("  ".join(cells).rstrip())
    print(
        "\nunfitted, fitted, constant: mean error in points of ten. The fit is tested on left-out lessons;\n"
        "the constant gives every lesson the one best score, and its share of same grades is in brackets.\n"
        "A dimension is calibrated only when its whole interval of gain over the constant is above 0."
    )
