"""The measurements that a rubric's criteria can name."""

from collections.abc import Mapping

from mmtba.lecture.indicators import aims, classroom, content, dialogue, interaction, methods, phases, plan
from mmtba.lecture.indicators.base import Indicator, Observed, Reading
from mmtba.lecture.indicators.suggestions import SUGGESTIONS

INDICATORS: Mapping[str, Indicator] = {
    **phases.INDICATORS,
    **plan.INDICATORS,
    **content.INDICATORS,
    **aims.INDICATORS,
    **methods.INDICATORS,
    **interaction.INDICATORS,
    **dialogue.INDICATORS,
    **classroom.INDICATORS,
}

__all__ = ["INDICATORS", "SUGGESTIONS", "Observed", "Reading"]
