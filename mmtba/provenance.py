"""What the report says of the models and settings that made it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mmtba import __version__
from mmtba.classroom.presence import class_spans
from mmtba.inputs import Inputs
from mmtba.lecture import Rubric
from mmtba.lesson import Language, Method, Plan, Provenance, Text
from mmtba.lesson.corrections import plan_digest
from mmtba.lesson.files import shown_file_name
from mmtba.lesson.job import Job
from mmtba.lesson.report import Digests
from mmtba.lesson.store import digest
from mmtba.models.judge_choice import Server
from mmtba.models.placement import Trouble, Use
from mmtba.models.settings import shown_name
from mmtba.perception import Perceived

_Row = tuple[Text, Text, Text]  # the stage, its model, and how far to trust it
_TROUBLES: dict[Trouble, Text] = {
    "no_cuda": Text(en="torch has no CUDA build, or found no GPU", zh="torch 不含 CUDA，或未找到 GPU"),
    "memory": Text(en="The GPU had no memory left even for one item", zh="显存不足以处理单个样本"),
    "overflow": Text(en="Half precision overflowed", zh="半精度计算溢出"),
    "failed": Text(en="It failed there", zh="运行出错"),
}


def provenance(
    inputs: Inputs,
    perceived: Perceived,
    language: Language,
    contents: str,
    plan: Plan | None,
    uses: Sequence[Use],
) -> Provenance:
    speech, watched = perceived.speech, perceived.track is not None
    settings = inputs.settings.model_copy(update={"speech": speech or inputs.settings.speech})
    ran = ("speech.",) * bool(speech) + ("vision.",) * watched
    point = inputs.teacher
    named = {
        "teacher": f"{point.time:g}@{point.x:g},{point.y:g}" if point else None,
        "language": inputs.language,
        "subject": inputs.subject,
    }
    others = inputs.job.transcript, *inputs.job.plan, _class_name(inputs.job)
    return Provenance(
        version=__version__,
        profile=settings.profile,
        inputs=(inputs.name.name, *(shown_file_name(path.name) for path in dict.fromkeys(others) if path)),
        methods=tuple(
            Method(stage=stage[language], model=model[language], note=note[language])
            for stage, model, note in (*_methods(inputs, perceived), *_placed(uses))
        ),
        settings={key: value for key, value in settings.shown().items() if key.startswith(ran)}
        | {key: value for key, value in named.items() if value},
        rubric=inputs.rubric.name[language],
        digests=Digests(
            source=contents,
            plan=plan_digest(plan),
            corrections=inputs.corrections.digest,
            rubric=digest(inputs.rubric),
            models=_models_digest(inputs),
        ),
    )


def _class_name(job: Job) -> Path | None:
    return job.class_video and Path(job.class_name or job.class_video)


def _models_digest(inputs: Inputs) -> str:
    """Of names and contents, never of paths, so that two machines agree."""
    settings, judge = inputs.settings, inputs.judge
    named = settings.speech.model, settings.vision.detector, settings.vision.pose
    return digest(
        __version__,
        list(map(shown_name, named)),
        judge and (judge.name or judge.url if isinstance(judge, Server) else judge.name),
        inputs.talk_adapter.digest,
        inputs.gesture_model.digest,
        *(model.digest for model in inputs.classroom_models),
    )


def _placed(uses: Sequence[Use]) -> Iterator[_Row]:
    """A row for the networks that fared alike."""
    networks: dict[tuple[str, Text], list[str]] = {}
    for use in uses:
        networks.setdefault((use.device, _how_it_ran(use)), []).append(use.network)
    for (device, note), names in networks.items():
        shown = f"{', '.join(sorted(set(names)))} ({device})"
        yield Text(en="GPU", zh="GPU"), Text(en=shown, zh=shown), note


def _how_it_ran(use: Use) -> Text:
    if use.trouble:
        why, detail = _TROUBLES[use.trouble], f" ({use.detail})" if use.detail else ""
        return Text(en=f"{why.en}{detail}, so the CPU took over.", zh=f"{why.zh}{detail}，已改用 CPU。")
    if use.shrunk:
        return Text(
            en=f"Memory ran short, so batches were cut to {use.batch}.",
            zh=f"显存不足，批大小已减至 {use.batch}。",
        )
    return Text(
        en="Run in batches. Half precision gives slightly different numbers from a CPU's.",
        zh="分批运行。半精度的数值与 CPU 略有差异。",
    )


def _methods(inputs: Inputs, perceived: Perceived) -> Iterator[_Row]:
    on_cpu = inputs.settings.vision.device == "cpu"  # or else `_placed` says how they ran
    runtime = Text(en=" (OpenVINO)" * on_cpu, zh="（OpenVINO）" * on_cpu)
    if speech := perceived.speech:
        model = f"{shown_name(speech.model)} ({speech.engine}, {speech.device}, {speech.precision})"
        yield (
            Text(en="Speech recognition", zh="语音识别"),
            Text(en=model, zh=model),
            Text(
                en="It mishears some words. Check quotes by ear.",
                zh="可能听错个别字词。引文请以录音为准。",
            ),
        )
    if guesses := {line.guessed for line in perceived.words.utterances if line.guessed}:
        yield (
            Text(en="Speakers", zh="说话人"),
            Text(en="A wording model", zh="措辞模型")
            if guesses == {"words"}
            else Text(
                en="Resemblyzer's voice encoder and a wording model", zh="Resemblyzer 声音编码器与措辞模型"
            ),
            Text(
                en="Guessed. Wording was checked on real lessons; voices on a few minutes of adults' "
                "English, and no classroom sound.",
                zh="结果为推测。措辞模型已在真实课堂转写稿上检验；声音部分仅用几分钟成人英语录音检验过，未用课堂录音。",
            ),
        )
    if perceived.track is not None:
        vision, own = inputs.settings.vision, inputs.gesture_model.used
        name = (own or inputs.gesture_model.path).name
        model = f"{shown_name(vision.detector)} + {shown_name(vision.pose)}{runtime.en}"
        yield (
            Text(en="Gestures", zh="手势识别"),
            Text(en=f"{name}, on the teacher as followed by {model}", zh=f"{name}；教师由 {model} 跟踪"),
            Text(en="Your own model, whose accuracy is not known here.", zh="用户自备的模型，准确率未知。")
            if own
            else Text(
                en="Checked on five minutes of model-labelled footage. Beat and descriptive are often "
                "confused; writing and interacting have not been validated.",
                zh="仅在约五分钟由模型标注的录像上检验过。节拍手势与描述手势常会混淆；书写和互动手势尚未验证。",
            ),
        )
    if inputs.class_video or (inputs.media and class_spans(perceived.track, inputs.media.duration)):
        yield (
            Text(en="Classroom behaviours", zh="课堂行为"),
            Text(
                en="DETR and DINOv2 with a small trained head, and rules",
                zh="DETR、DINOv2 加小型分类头及规则",
            ),
            Text(
                en="Trained on ClaBehavior's pictures of two primary classes. The class is looked at a few "
                "times a minute, so brief events are missed.",
                zh="训练数据为 ClaBehavior 的两个小学班级的图片。每分钟只观察数次，短暂的行为可能漏掉。",
            ),
        )
    for own_model in inputs.classroom_models:
        yield (
            Text(en="Classroom behaviours", zh="课堂行为"),
            Text(en=own_model.name, zh=own_model.name),
            Text(
                en="Your own model. Each class's standing is given.",
                zh="用户自备的模型，各类别均注明是否经过验证。",
            ),
        )
    if perceived.boards is not None:
        yield (
            Text(en="Board and slides", zh="板书与课件"),
            Text(en=f"PP-OCRv6{runtime.en}", zh=f"PP-OCRv6{runtime.zh}"),
            Text(
                en="At most three readings a minute. Any legible text in the picture counts, posters too.",
                zh="每分钟至多识别三次。画面中可辨认的文字均会计入，包括墙上的张贴。",
            ),
        )
    if perceived.words.utterances:
        own_adapter = inputs.settings.talk.adapter
        yield (
            Text(en="Talk moves", zh="课堂话语编码"),
            Text(en="Multilingual MiniLM with a LoRA adapter", zh="多语言 MiniLM 加 LoRA 适配器"),
            Text(en=f"Your own adapter, {own_adapter.name}.", zh=f"用户自备的适配器：{own_adapter.name}。")
            if own_adapter
            else Text(
                en="Trained on DialogID, TalkMoves (CC BY-NC-SA), uptake ratings and model-labelled lessons. "
                "It misses some moves and finds some that are not there.",
                zh="训练数据为 DialogID、TalkMoves（CC BY-NC-SA）、uptake 评分及模型标注的课堂语料；"
                "会有漏判和误判。",
            ),
        )
    yield (
        Text(en="Concepts", zh="知识点识别"),
        Text(en="spaCy on the mathematics and IT graphs", zh="spaCy，数学与信息技术知识图谱"),
        Text(
            en="The graphs are model-written. A concept that was heard was not necessarily taught well.",
            zh="图谱由模型编写。提到某个知识点并不等于讲清了它。",
        ),
    )
    if own_graphs := ", ".join(dict.fromkeys(strand.source for strand in inputs.graphs)):
        yield (
            Text(en="Concepts", zh="知识点识别"),
            Text(en=own_graphs, zh=own_graphs),
            Text(en="A subject graph supplied by the user.", zh="用户提供的学科图谱。"),
        )
    if inputs.plan:
        yield (
            Text(en="Plan steps", zh="教学环节对齐"),
            Text(
                en="Semi-Markov model over meaning, wording and talk moves",
                zh="半马尔可夫模型（语义、措辞与教学语言）",
            ),
            Text(
                en="Boundaries are estimates. It was fitted to 26 Mandarin maths lessons, where from titles "
                "alone about three quarters of the talk lands in the right step.",
                zh="环节边界为估计值。以 26 节中文数学课拟合；仅凭环节标题时，约四分之三的话语归入正确环节。",
            ),
        )
    yield Text(en="Scores", zh="评分"), inputs.rubric.name, _rubric_note(inputs.rubric)


def _rubric_note(rubric: Rubric) -> Text:
    scored = [dimension for dimension in rubric.dimensions.values() if dimension.criteria]
    standing = (
        Text(
            en="Fitted to a trainer's grades; each score gives its agreement.",
            zh="已按指导教师的评分校准，一致程度见各维度。",
        )
        if all(each.calibration and each.calibration.beats_constant for each in scored)
        else Text(
            en="A draft: bands come from real lessons, and are not shown to agree with a trainer's grades.",
            zh="初稿：分档依据真实课例设定，尚未证实与指导教师的评分一致。",
        )
    )
    bands = sorted(rubric.grades.items(), key=lambda band: -band[1])
    return Text(
        en=f"{standing.en} Grades: {', '.join(f'{grade} from {lowest:g}' for grade, lowest in bands)}.",
        zh=f"{standing.zh}等级：{'，'.join(f'{lowest:g} 分起为 {grade}' for grade, lowest in bands)}。",
    )
