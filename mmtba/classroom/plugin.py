"""What a model given with --classroom-model must be, to take part in a lesson's report."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

from mmtba.lesson import Frozen, Text
from mmtba.lesson.classes import Family
from mmtba.models.weights import Weights

if TYPE_CHECKING:
    from mmtba.classroom.boxes import Finder
    from mmtba.media.picture import Rgb


class Claim(Frozen):
    """A class that the model can give."""

    family: Family
    name: str  # as in lesson.classes.NAMES
    # It was trained on this class, and did well enough on real examples that it had not seen. Without that,
    # an accusing class is never used.
    validated: bool = False
    note: Text  # the figure and its data, or that there is none
    threshold: float = 0.5  # the least score that counts, for an EduNet class


class Score(Frozen):
    family: Family
    name: str
    score: float  # 0..1


Classifier = Callable[[Sequence["Rgb"]], Sequence[Score]]  # one picture, or those of one clip


class Plugin(Protocol):
    """Checked already, light, and picklable: it is sent to a child process, which alone calls `load`."""

    @property
    def name(self) -> str:
        """For the report: no folders, and no secrets."""

    @property
    def digest(self) -> str:
        """Changes whenever its answers would."""

    @property
    def kind(self) -> Literal["boxes", "frames", "clips"]: ...

    @property
    def claims(self) -> Sequence[Claim]: ...

    @property
    def weights(self) -> Sequence[Weights]:
        """To fetch before it is loaded."""

    @property
    def slow(self) -> bool:
        """An answer takes seconds, as a server's does, so it is asked less often."""

    def load(self) -> "Finder | Classifier":
        """A finder for boxes, and a classifier for frames or clips."""
