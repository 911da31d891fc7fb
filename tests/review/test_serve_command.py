"""`mmtba serve`, as it is typed."""

import os
import socket
import subprocess
import sys

import pytest

from mmtba.lesson import InputError
from mmtba.review import launch
from tests.review.conftest import new_client


def test_it_starts_once_for_a_folder_and_tells_no_secret_twice(tmp_path):
    command = [sys.executable, "-m", "mmtba", "serve", tmp_path / "new", "--port", "0", "--no-browser"]
    options = {"env": os.environ | {"XDG_STATE_HOME": str(tmp_path)}, "encoding": "utf-8"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options) as first:
        try:
            link = first.stdout.readline().strip()
            assert link.startswith("http://127.0.0.1:")
            with new_client(follow_redirects=True) as client:
                assert "No lessons yet" in client.get(link).text
            assert link in subprocess.run(command, capture_output=True, check=True, **options).stdout
        finally:
            first.terminate()
        assert len(first.stdout.read().splitlines()) == 1


def test_a_busy_port_is_passed_over_unless_it_was_named(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(InputError, match="another program is using it"):
            launch.listening(port)
        monkeypatch.setattr(launch, "USUAL_PORT", port)
        with launch.listening(None) as other:
            assert other.getsockname()[0] == "127.0.0.1" and other.getsockname()[1] != port
