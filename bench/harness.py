"""What the benchmarks, tools and test scripts share: the program, a scratch home, and a `drive` client."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAMES = ["sliding-puzzle", "mastermind", "fruity-match", "code-maze", "hex"]


def program():
    """The program in $PARLOUR, or else the checkout's release build."""
    built = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"), "release", "parlour")
    found = shutil.which(os.environ.get("PARLOUR", built))
    return os.path.abspath(found) if found else sys.exit("run `cargo build --release` first, or set PARLOUR to the program")


@contextlib.contextmanager
def scratch_home():
    """An environment in English whose PARLOUR_HOME is a temporary folder."""
    with tempfile.TemporaryDirectory(prefix="parlour-") as home:
        yield {**os.environ, "PARLOUR_HOME": home, "XDG_RUNTIME_DIR": home, "LC_ALL": "C.UTF-8", "LANGUAGE": ""}


class Drive:
    """A running `parlour drive`. `reply` is its latest line, and `nodes` that line's nodes by id."""

    def __init__(self, env, *args, stderr=None):
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr, encoding="utf-8")
        self.process = subprocess.Popen([program(), "drive", *map(str, args)], env=env, cwd=env["PARLOUR_HOME"], **pipes)
        self._read()

    def _read(self):
        line = self.process.stdout.readline()
        if not line.endswith("\n"):
            raise EOFError(f"the program ended with status {self.process.wait()}")
        self.reply = json.loads(line)
        self.nodes = {node["id"]: node for node in self.reply["nodes"]}

    def attempt(self, command):
        """Sends a command that may fail."""
        print(command, file=self.process.stdin, flush=True)
        self._read()
        return self.reply["ok"]

    def send(self, *commands):
        """Sends commands that must succeed."""
        for command in commands:
            if not self.attempt(command):
                raise RuntimeError(f"{command}: {self.reply['error']}")
        return self

    def click(self, *ids):
        return self.send(*(f"click {id}" for id in ids))

    def value(self, id):
        return self.nodes[id]["value"]

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        if error:
            self.process.kill()
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.close()
        self.process.stdout.close()
        self.process.wait()


def family(pid):
    """A process and all its descendants (Linux)."""
    children = []
    for task in Path(f"/proc/{pid}/task").glob("*/children"):
        with contextlib.suppress(OSError):
            children += task.read_text().split()
    return [pid, *(member for child in children for member in family(int(child)))]


def pss_mb(pid):
    """A process's proportional set size (Linux); 0 once it has gone."""
    with contextlib.suppress(OSError, StopIteration):
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        return int(next(line for line in lines if line.startswith("Pss:")).split()[1]) / 1024
    return 0
