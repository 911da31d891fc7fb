"""From a lesson's files to its report."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from mmtba import corrections
from mmtba.analysis import analyse
from mmtba.design.reading import PlanSource, keep_beside_report, with_corrections
from mmtba.inputs import Inputs, fingerprint, read_inputs
from mmtba.knowledge.vocabulary import graph_terms
from mmtba.lecture import MOVE_NAMES
from mmtba.lecture.judge import hear, with_verdict, without_verdict
from mmtba.lesson import (
    Media,
    Plan,
    Recording,
    Report,
)
from mmtba.lesson.files import shown_file_name
from mmtba.lesson.job import File, Job
from mmtba.lesson.store import Store
from mmtba.media.measures import Measures
from mmtba.models.named_sources import remember_sources
from mmtba.perception import perceive
from mmtba.provenance import provenance
from mmtba.report import folder as output_folder
from mmtba.report.assemble import Heading, assemble
from mmtba.report.html import render_html
from mmtba.report.kept import keeping_job, kept_job
from mmtba.report.originals import pointing_at_originals, with_originals
from mmtba.stages import OnProgress, Stages
from mmtba.whole_recording import joined_job

_NO_OPTIONS = ("input", "output", "on_progress")


def evaluate(
    input: File | Sequence[File],
    plan: File | Sequence[File] | None = None,
    *,
    output: File | None = None,
    transcript: File | None = None,
    subject: str | None = None,
    graph: File | Sequence[File] | None = None,
    language: str | None = None,
    report_language: str | None = None,
    rubric: File | None = None,
    config: File | None = None,
    asr: str | None = None,
    judge: str | None = None,
    gesture_model: File | None = None,
    teacher: str | None = None,
    class_video: File | None = None,
    class_offset: str | float | None = None,
    classroom_model: File | Sequence[File] | None = None,
    sound_track: int | None = None,
    trainee: str | None = None,
    attempt: int | None = None,
    on_progress: OnProgress = lambda task, done: None,
) -> Report:
    """Evaluate one lesson from a video, audio or transcript, with the options of `mmtba evaluate`.

    Several recordings are the parts of that one lesson, and are joined.
    With `output`, writes report.json and report.html there and reuses the stages saved there; without, keeps
    nothing. Raises InputError for a file or option to correct. A stage that fails is in `Report.failures`.
    """
    options = {name: value for name, value in locals().items() if name not in _NO_OPTIONS}
    return run(Job.of(input, **options), None if output is None else Path(output), on_progress)


def run(job: Job, output: Path | None, on_progress: OnProgress = lambda task, done: None) -> Report:
    job = with_originals(job, output) if output else job
    measures = Measures(Store(output / output_folder.STAGES) if output else None)
    inputs = read_inputs(job, measures)
    remember_sources(job)
    with ExitStack() as held:
        folder = output or Path(held.enter_context(TemporaryDirectory()))
        held.enter_context(output_folder.claimed(folder))
        if inputs.to_join:
            measures.save()
            whole = joined_job(inputs, folder, partial(on_progress, "Joining the parts"))
            inputs = read_inputs(whole, measures)
        measures.save()
        saved = folder / output_folder.STAGES
        contents = fingerprint(inputs.source, Store(saved))
        stages = Stages(Store(saved / contents), on_progress)
        inputs = corrections.with_review(inputs, folder, contents)
        source = with_corrections(inputs.plan, folder)
        written = _read_plan(source, inputs, stages) if source else None
        perceived = perceive(inputs, written, stages, inputs.settings.vision.read_board)
        heading = _heading(inputs, output, stages)
        results = analyse(inputs, written, perceived, stages, contents)
        made_by = provenance(inputs, perceived, results.language, contents, written, stages.uses)
        report = _judged(assemble(results, heading, made_by), inputs, stages)
        if output:
            page = render_html(pointing_at_originals(report, folder), MOVE_NAMES)
            with keeping_job(inputs.job, folder, report):
                output_folder.write_report(folder, report.model_dump_json(indent=1), page)
            keep_beside_report(source, written, folder)
            output_folder.drop_other_lessons(folder, stages.store, report, job.sources)
        return report


def run_again(folder: Path, on_progress: OnProgress = lambda task, done: None) -> Report:
    """From the copies kept in the folder. Only what the review's corrections touch is redone."""
    return run(kept_job(folder), folder, on_progress)


def _heading(inputs: Inputs, output: Path | None, stages: Stages) -> Heading:
    def placed(path: Path, media: Media | None) -> Recording | None:
        if not (output and media):
            return None
        contents = fingerprint(path, Store(output / output_folder.STAGES))
        place = partial(output_folder.place_recording, path, media, output, contents, inputs.job.no_copies)
        return stages.attempt("recording", place)

    second = inputs.class_video
    return Heading(
        name=inputs.name.stem,
        trainee=shown_file_name(inputs.job.trainee or "").strip() or None,
        attempt=inputs.job.attempt,
        recording=placed(inputs.source, inputs.media),
        class_recording=placed(second.path, second.media) if second else None,
        dimensions={name: dimension.name for name, dimension in inputs.rubric.dimensions.items()},
        grades=inputs.rubric.grades,
    )


def _judged(report: Report, inputs: Inputs, stages: Stages) -> Report:
    """The judge reads the finished report, so that saved reports give the same prompts for its training."""
    if inputs.judge is None or all(dimension.measured is None for dimension in report.dimensions):
        return report
    ask = partial(hear, inputs.judge, report, inputs.rubric, stages.store, stages.on_progress)
    if verdict := stages.attempt("judge", ask):
        return with_verdict(report, verdict, inputs.rubric)
    return without_verdict(report, stages.failures[-1])


def _read_plan(source: PlanSource, inputs: Inputs, stages: Stages) -> Plan:
    """Photos take seconds each to read, so that waits until every input has been checked."""
    return source.read(
        stages.store,
        partial(graph_terms, inputs.graphs),
        partial(stages.on_progress, "Reading the plan"),
    )
