"""What most commands share."""

import sys
from typing import Annotated

from typer import Option

Config = Annotated[
    str | None,
    Option(
        metavar="FILE|cpu|gpu",
        help="Settings, or a profile's name. By default the hardware picks the profile.",
    ),
]


def warn(*messages: str, prefix: str = "warning") -> None:
    for message in messages:
        print(f"{prefix}: {message}", file=sys.stderr)
