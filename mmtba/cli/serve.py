"""`mmtba serve`."""

import os
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from mmtba.cli.evaluate import with_scoring_options

if TYPE_CHECKING:
    from mmtba.review.access import Access


@with_scoring_options
def serve(
    folder: Annotated[
        Path, Argument(metavar="DIR", help="A cohort's reports, one report's folder, or a new folder.")
    ],
    port: Annotated[
        int | None, Option(min=0, max=65535, metavar="N", help="Default: 8765, or the next that is free.")
    ] = None,
    browser: Annotated[bool, Option(help="Open the app in the browser.")] = True,
    **scoring: Any,
) -> None:
    """Add, review, sign and hand back lessons in the browser.

    Options hold for lessons that are added there. By default those are scored like the rest.
    """
    from mmtba.batch.checking import check_all
    from mmtba.lesson import InputError
    from mmtba.lesson.job import Job
    from mmtba.review import launch
    from mmtba.review.access import Access, note_link, usual_place
    from mmtba.review.desk import Desk

    if folder.is_file() and folder.name in ("report.html", "report.json", "index.html"):
        folder = folder.parent
    if folder.is_file():
        raise InputError(folder, "this is a file, not a folder", "Name the folder for the reports")
    given = Job.of("", **scoring).absolute()
    if any(scoring.values()):  # now, while whoever typed them can still see the terminal
        check_all(given, [], lambda done: None)
    try:
        with launch.only_app(folder), launch.listening(port) as socket:
            access = Access(socket.getsockname()[1], place=usual_place())
            note_link(folder, access)
            server = launch.server_for(Desk(folder, given), access)
            _show(access, browser)
            print(
                "Keep this window open; Ctrl-C stops the app. 请保持本窗口开启，按 Ctrl-C 退出。", flush=True
            )
            with suppress(KeyboardInterrupt):
                server.run([socket])
    except launch.AlreadyServed as running:
        if running.access is None:
            raise InputError(
                folder, "another `mmtba serve` has it open", "Use that one, or stop it"
            ) from None
        print("It is already running, with the options it had. 应用已在运行，沿用原来的选项。")
        _show(running.access, browser)


def _show(access: "Access", browser: bool) -> None:
    print(access.link, flush=True)
    # Without a desktop, Python would start a text browser in this terminal.
    if browser:
        with suppress(webbrowser.Error):
            opener = webbrowser.get()
            if type(opener) not in (webbrowser.GenericBrowser, webbrowser.Elinks) or "BROWSER" in os.environ:
                threading.Thread(target=opener.open, args=[access.link_for_one_use()]).start()
