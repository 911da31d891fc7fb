"""Creates .venv, installs mmtba, fetches its models and runs the demo. It needs only Python 3.11 to 3.14."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OLDEST, NEWEST, NEWEST_FOR_WHISPERX = (3, 11), (3, 14), (3, 13)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--whisperx", action="store_true", help="add the WhisperX engine")
    parser.add_argument("--cuda", action="store_true", help="add the library that an NVIDIA GPU needs")
    parser.add_argument("--torch-index", metavar="URL", help="take torch from here, as for a CPU build")
    parser.add_argument("--no-demo", action="store_true", help="stop after fetching the models")
    parser.add_argument("--venv", type=Path, default=ROOT / ".venv", help="where the environment goes")
    options = parser.parse_args()
    newest = NEWEST_FOR_WHISPERX if options.whisperx else NEWEST
    if not OLDEST <= sys.version_info[:2] <= newest:
        parser.error(f"Python 3.{OLDEST[1]} to 3.{newest[1]} is needed, and this is {sys.version.split()[0]}")

    python = options.venv.absolute() / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.with_name("pip" + python.suffix).exists():
        venv.create(options.venv, with_pip=True, symlinks=os.name != "nt")
    extras = ["dev", "clips", "dask", *(extra for extra in ("whisperx", "cuda") if getattr(options, extra))]
    pins = ["--constraint", "constraints-whisperx.txt" if options.whisperx else "constraints.txt"]
    steps = [
        ["pip", "install", *pins, "--editable", f".[{','.join(extras)}]"],
        ["compileall", "-q", "mmtba"],  # pip leaves that to each start, which may not be allowed to save it
        ["mmtba", "models"],
    ]
    if options.torch_index:
        built_together = ["torch", "torchaudio", "torchvision"] if options.whisperx else ["torch"]
        steps.insert(0, ["pip", "install", *pins, "--no-deps", "-i", options.torch_index, *built_together])
    elif sys.platform == "linux" and not options.cuda and not shutil.which("nvidia-smi"):
        print("No NVIDIA GPU was found. --torch-index can save several GB: see docs/install.md.")
    for step in steps if options.no_demo else [*steps, ["mmtba", "demo"]]:
        print("==>", *step, flush=True)
        if status := subprocess.run([python, "-m", *step], cwd=ROOT, check=False).returncode:
            print(f"`{' '.join(step)}` failed. Run this script again once the cause above is mended.")
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
