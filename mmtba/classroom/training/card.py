"""What a model says of itself: its classes, its data, and how each class did on scenes it had not seen."""

from typing import TYPE_CHECKING, Literal

from pydantic import Field, NonNegativeInt

from mmtba.classroom.plugin import Claim
from mmtba.lesson import Frozen, Text
from mmtba.lesson.classes import ACCUSING, NAMES, Family

if TYPE_CHECKING:
    from mmtba.classroom.boxes import BoxClass

LEAST_EXAMPLES = 20
LEAST_PICTURES = 10  # one picture of a class at work holds twenty boxes
LEAST_AP50 = 0.35
LEAST_F1, OVER_CHANCE = 0.6, 0.1
# A false accusation costs far more than a missed one, and one room says little of the next.
ACCUSING_PRECISION, ACCUSING_SCENES = 0.8, 3

_Share = Field(ge=0, le=1)


class HeldOut(Frozen):
    examples: NonNegativeInt  # of this class: boxes, pictures or clips
    scenes: NonNegativeInt  # that they come from
    files: NonNegativeInt | None = None  # that they are in
    precision: float = _Share
    recall: float = _Share
    f1: float = _Share
    chance: float = _Share
    ap50: float | None = Field(default=None, ge=0, le=1)
    ap50_95: float | None = Field(default=None, ge=0, le=1)


class ClassCard(Frozen):
    family: Family
    name: str = Field(min_length=1, max_length=300)
    trained_on: NonNegativeInt | None = None  # examples; None where it was trained elsewhere
    threshold: float = Field(default=0.5, ge=0, le=1)
    held_out: HeldOut | None = None

    @property
    def shortfall(self) -> Text | None:
        """Why the class is not validated. None if it is."""
        held = self.held_out
        if held is None:
            return Text(en="never measured on unseen rooms", zh="未在未见过的教室上测过")
        if held.examples < LEAST_EXAMPLES:
            return Text(en=f"fewer than {LEAST_EXAMPLES} examples", zh=f"样本少于 {LEAST_EXAMPLES} 个")
        if held.files is not None and held.files < LEAST_PICTURES:
            return Text(en=f"in fewer than {LEAST_PICTURES} pictures", zh=f"图片少于 {LEAST_PICTURES} 张")
        if held.ap50 is not None:
            return _under("AP50", "AP50", LEAST_AP50) if held.ap50 < LEAST_AP50 else None
        if held.f1 < (bar := max(LEAST_F1, held.chance + OVER_CHANCE)):
            return _under("F1", "F1", bar)
        if self.name in ACCUSING and held.precision < ACCUSING_PRECISION:
            return _under("precision", "精确率", ACCUSING_PRECISION)
        if self.name in ACCUSING and held.scenes < ACCUSING_SCENES:
            return Text(en=f"fewer than {ACCUSING_SCENES} scenes", zh=f"场景少于 {ACCUSING_SCENES} 个")
        return None

    def box_class(self) -> "BoxClass":
        from mmtba.classroom.boxes import BoxClass

        ap50 = self.held_out.ap50 if self.held_out else None
        return BoxClass(name=self.name, threshold=self.threshold, ap50=ap50, validated=not self.shortfall)

    def claim(self, data: str) -> Claim:
        held, short = self.held_out, self.shortfall
        if held is None:
            note = Text(en="Never measured on unseen rooms.", zh="未在未见过的教室上测过。")
        else:
            figure = f"F1 {held.f1:.2f}" if held.ap50 is None else f"AP50 {held.ap50:.2f}"
            note = Text(
                en=f"{figure} on {held.examples:,} held-out examples of {data}"
                + (f": {short.en}." if short else "."),
                zh=f"在 {data} 的 {held.examples:,} 个留出样本上 {figure}"
                + (f"：{short.zh}。" if short else "。"),
            )
        return Claim(
            family=self.family, name=self.name, validated=not short, note=note, threshold=self.threshold
        )


class Card(Frozen):
    format: Literal["mmtba-classroom-model"] = "mmtba-classroom-model"
    format_version: Literal[1] = 1  # also stands for how features are computed
    kind: Literal["boxes", "frames", "clips"]
    data: str = Field(max_length=2000)  # the sets' names
    split: Literal["given", "sources", "scenes", "order"]
    classes: tuple[ClassCard, ...] = Field(min_length=1)
    built_on: str  # the frozen networks under a trained head, or the digest of a user's own weights


def claims_of(classes: tuple[ClassCard, ...], data: str) -> tuple[Claim, ...]:
    """A report has no place for a user's own classes."""
    return tuple(each.claim(data) for each in classes if each.name in NAMES[each.family])


def _under(en: str, zh: str, bar: float) -> Text:
    return Text(en=f"{en} under {bar:.2f}", zh=f"{zh} 低于 {bar:.2f}")
