"""What the reader of a report should know about how its plan was read."""

from pathlib import Path

from mmtba.lesson import Plan, Text
from mmtba.lesson.files import shown_file_name

NO_STEPS = Text(
    en="No steps were found in the plan. List them under a heading such as “Procedure”, one a line, as in "
    "“1. Warm-up (5 min)”, or in a table with a “Stage” column.",
    zh="教案中没有找到教学环节。请在“教学过程”标题下逐行列出，如“一、导入（5分钟）”，或使用带“教学环节”列的表格。",
)
SEVERAL_PERIODS = Text(
    en="The plan covers more than one period. If the recording is of one, keep only that period's steps.",
    zh="教案包含多个课时。如果录像只是其中一课时，请只保留该课时的教学环节。",
)
CORRECTIONS_USED = Text(
    en="The plan was taken from the corrected plan.yaml beside this report. "
    "Delete that to read the original again.",
    zh="教案取自本报告旁已改正的 plan.yaml。如需重新识别原件，请删除该文件。",
)
CORRECTIONS_UNUSED = Text(
    en="The plan.yaml beside this report was not used. To use it, give it as --plan.",
    zh="本报告旁的 plan.yaml 未被采用。如需采用，请用 --plan 指定该文件。",
)
_FROM_PHOTOS = Text(
    en="The plan was read from pictures, so steps may be missing or misread. Check them against the "
    "original. Correct them in the app, under Steps; or edit plan.yaml beside the report, "
    "and give it as --plan.",
    zh="教案由图片识别而来，教学环节可能有遗漏或误识，请对照原件核对。"
    "可在网页应用的“环节”中改正；也可编辑报告旁的 plan.yaml，再用 --plan 指定。",
)
_NO_STEPS_IN_PHOTOS = Text(
    en="No steps could be read from the plan's pictures. Photograph each page flat, sharp and filling the "
    "frame, or type the steps, one a line, into a .txt file.",
    zh="未能从教案图片中识别出教学环节。请把每页放平、拍清楚并占满画面，或把教学环节逐行录入 .txt 文件。",
)


def on_photos(plan: Plan, blank: list[int]) -> Plan:
    """`blank` numbers the photos in which nothing was read."""
    if not plan.steps:
        return plan.model_copy(update={"warnings": (_NO_STEPS_IN_PHOTOS,)})
    numbers = ", ".join(map(str, blank))
    unread = Text(
        en=f"Nothing could be read in picture {numbers} of the plan.",
        zh=f"教案第 {numbers} 张图片中未识别出文字。",
    )
    return with_warnings(plan, _FROM_PHOTOS, *[unread] * bool(blank), *_unsure(plan))


def on_saved(plan: Plan) -> Plan:
    return with_warnings(plan, *(_unsure(plan) if plan.steps else [NO_STEPS]))


def on_unread_pictures(plan: Plan, path: Path) -> Plan:
    name = shown_file_name(path.name)
    notice = Text(
        en=f"{name} holds next to no text, and its pictures are too small to read or are not inside it. "
        "Give the photos themselves, or type the steps, one a line, into a .txt file.",
        zh=f"{name} 中几乎没有文字，其中的图片太小或不在文件内，无法识别。"
        "请直接提供照片，或把教学环节逐行录入 .txt 文件。",
    )
    return plan.model_copy(update={"warnings": (notice, *(one for one in plan.warnings if one != NO_STEPS))})


def with_warnings(plan: Plan, *warnings: Text) -> Plan:
    return plan.model_copy(update={"warnings": (*plan.warnings, *warnings)})


def _unsure(plan: Plan) -> list[Text]:
    titles = [f"“{step.title}”" for step in plan.steps if step.unsure]
    notice = Text(
        en=f"The reading of these steps is unsure: {', '.join(titles)}.",
        zh=f"以下环节识别不确定：{'、'.join(titles)}。",
    )
    return [notice] if titles else []
