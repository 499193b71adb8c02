"""Runs President from a checkout, in a private environment that it sets up under build/.

python3 run.py [FLAGS]         opens the game
python3 run.py test [FLAGS]    runs the tests
python3 run.py build           makes the executable in dist/
"""

import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an old Python meets first)
    sys.exit("President needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".")

import tomllib

ROOT = Path(__file__).resolve().parent
ENV = ROOT / "build" / "env"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
READY = ENV / "ready.txt"  # written last, so an environment without it is half made
# Each is also the name of the extra in pyproject.toml that it needs.
COMMANDS = {
    "test": ["pytest", "-n", "auto", "--dist", "worksteal"],
    "build": ["PyInstaller", "--noconfirm", "build.spec"],
}


def prepare(extra: str) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    made_for = ascii((sys.version, sys.base_prefix, str(ROOT)))
    ready = READY.read_text(encoding="utf-8").splitlines() if READY.is_file() and PYTHON.exists() else []
    if made_for not in ready:
        print("Setting up a private environment in", ENV, file=sys.stderr)
        if subprocess.call([sys.executable, "-m", "venv", "--clear", ENV]):
            sys.exit("The environment could not be made. On Debian or Ubuntu, install python3-venv first.")
        ready = [made_for]
    missing = [requirement for requirement in wanted if requirement not in ready]
    if missing:
        print("Installing", ", ".join(missing), file=sys.stderr)
        READY.unlink(missing_ok=True)
        if subprocess.call([PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *wanted]):
            sys.exit("The install failed; pip's reason is above. Check the connection and run this again.")
        READY.write_text("\n".join(ready + missing), encoding="utf-8")


def main(args: list[str]) -> int:
    task = args[0] if args and args[0] in COMMANDS else ""
    command = COMMANDS[task] + args[1:] if task else ["president_gui", *args]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    try:
        prepare(task)
        return subprocess.call([PYTHON, "-P", "-m", *command], cwd=ROOT if task else None, env=environment)
    except OSError as error:
        sys.exit(f"The environment in {ENV} cannot be used ({error}). Delete it and run this again.")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
