"""Edits to a report's transcript, as the lesson page makes them."""

from mmtba.lesson.review import Edit
from mmtba.report.reviews import open_reviewed, values_of


def line_edit(folder, id, *lines):
    """The heard line becomes these, each its words or the fields that differ from the heard line's."""
    reviewed = open_reviewed(folder)
    heard = reviewed.heard[id]
    made = [
        {"part": part, "text": heard.text} | ({"text": line} if isinstance(line, str) else line)
        for part, line in enumerate(lines)
    ]
    value = {"id": id, "start": heard.start, "heard": heard.text, "lines": made}
    return Edit(field="line", key=str(id), value=value, before=values_of(reviewed)["line"].get(str(id)))
