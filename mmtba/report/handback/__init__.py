"""The trainee's copy of a report: a two-page PDF, and a Word file to edit."""

from mmtba.report.handback.documents import (
    KINDS,
    Document,
    Kind,
    Outcome,
    hand_back,
    hand_back_folder,
    hand_back_zip,
)

__all__ = ["KINDS", "Document", "Kind", "Outcome", "hand_back", "hand_back_folder", "hand_back_zip"]
