"""An X server of a script's own, and Parlour's window on it with the lines that PARLOUR_TRACE prints."""

import contextlib
import os
import subprocess
import sys
import threading
import time
from collections import namedtuple

from harness import program

# `at` is the program's own clock and `heard` is ours, both in milliseconds.
Line = namedtuple("Line", "at what detail heard")


def clock():
    return time.perf_counter() * 1000


@contextlib.contextmanager
def running(command, **options):
    """A process that is ended on the way out."""
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def desktop(env):
    """`env` with a 1280x800 Xvfb and a session bus, and without the user's own desktop."""
    own = ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE")
    env = {name: value for name, value in env.items() if name not in own}
    env |= {"WINIT_X11_SCALE_FACTOR": "1", "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local"}
    pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"], **pipes) as server:
        env["DISPLAY"] = ":" + server.stdout.readline().strip()
        with running(["dbus-daemon", "--session", "--nofork", "--print-address"], env=env, **pipes) as bus:
            yield env | {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip()}


def eventually(what, found, seconds=120):
    """Waits for `found()` to be true, and gives its value."""
    deadline = time.monotonic() + seconds
    while not (value := found()):
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(0.05)
    return value


class Window:
    """A running `parlour`. `lines` is its trace so far, and `launched` when it was started."""

    def __init__(self, env, *args, command=None):
        self.env, self.lines, self.launched = env, [], clock()
        command = [command or program(), *map(str, args)]
        self.process = subprocess.Popen(command, env=env | {"PARLOUR_TRACE": "1"}, stderr=subprocess.PIPE, text=True)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        for line in self.process.stderr:
            match line.split():
                case ["trace", at, what, *detail]:
                    self.lines.append(Line(float(at), what, " ".join(detail), clock()))
                case _:
                    sys.stderr.write(line)

    def said(self, what, since=0):
        """The lines of one kind, from position `since` on."""
        return [line for line in self.lines[since:] if line.what == what]

    def settle(self, screen, quiet=0.7):
        """Waits until `screen` is shown and nothing has been drawn for `quiet` seconds."""

        def still():
            if self.process.poll() is not None:
                sys.exit(f"the program ended with status {self.process.returncode}")
            frames = self.said("frame")
            return frames and frames[-1].detail == screen and clock() - frames[-1].heard > quiet * 1000

        eventually(f"a still {screen} screen", still)

    def xdotool(self, commands):
        subprocess.run(["xdotool", *commands.split()], env=self.env, check=True, timeout=120)

    def focus(self):
        """With no window manager, nothing else gives a window the keyboard."""
        self.xdotool("search --sync --name ^Parlour$ windowfocus --sync")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
