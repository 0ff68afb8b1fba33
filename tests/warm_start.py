"""Runs of Hedgerow that skip its imports, by forking from one process that has made them. POSIX only.

Importing is most of what a short run costs. Run as a script, this file is that process.
"""

import atexit
import fcntl
import gc
import json
import os
import pkgutil
import runpy
import select
import signal
import socket
import subprocess
import sys
import termios
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

TERMINAL_ENV = {"TERM": "xterm-256color", "LANG": "C.UTF-8"}


@cache
def _server():
    ours, theirs = socket.socketpair()
    with theirs:
        server = subprocess.Popen([sys.executable, "-P", __file__], stdin=theirs, env=TERMINAL_ENV)
    atexit.register(server.wait)
    atexit.register(ours.close)
    return ours


class WarmProcess:
    """As much of `Popen` as a `Terminal` needs. The command is Python with `-m` or `-c`."""

    def __init__(self, command, env, terminal):
        assert command[0] == sys.executable
        self.returncode = None
        self._reports, writer = os.pipe()
        request = json.dumps([command[1:], env, str(Path.cwd())])
        socket.send_fds(_server(), [request.encode()], [terminal, writer])
        os.close(writer)
        self.pid = self._report()

    def _report(self):
        report = os.read(self._reports, 4)
        assert report, "the process that forks Hedgerow has died"
        return int.from_bytes(report, signed=True)

    def poll(self):
        if self.returncode is None and select.select([self._reports], [], [], 0)[0]:
            self.wait()
        return self.returncode

    def wait(self):
        if self.returncode is None:
            self.returncode = self._report()
            os.close(self._reports)
        return self.returncode

    def kill(self):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)


def _import_all():
    from hedgerow.cli import terminal
    from hedgerow.games import GAMES, load_plugin

    terminal.tell_textual(terminal.look(ascii_only=False))
    for module in pkgutil.walk_packages(import_module("hedgerow").__path__, "hedgerow."):
        if module.name != "hedgerow.__main__":
            import_module(module.name)
    for game in GAMES:
        load_plugin(game.name)  # pydantic builds each validator when it is first used
    gc.freeze()


def _serve():
    """Returns only in a forked process, with what that is to run."""
    with socket.socket(fileno=os.dup(0)) as requests:
        while True:
            request, files, *_ = socket.recv_fds(requests, 1 << 16, 2)
            if not request:
                with suppress(ChildProcessError):
                    while True:
                        os.wait()
                sys.exit()
            terminal, reports = files
            if not os.fork():
                _fork_watched(reports)
                return terminal, *json.loads(request)
            os.close(terminal)
            os.close(reports)


def _fork_watched(reports):
    """The parent stays behind, to report the child's number and then its exit status."""
    if child := os.fork():
        os.write(reports, child.to_bytes(4))
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        os.write(reports, status.to_bytes(4, signed=True))
        os._exit(0)
    os.close(reports)


def _run(terminal, arguments, env, folder):
    os.setsid()
    fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
    for number, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
        os.dup2(terminal, number)
        stream = os.fdopen(number, mode, closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    os.environ.update(env)
    os.chdir(folder)
    flag, program, *sys.argv[1:] = arguments
    if flag == "-m":
        runpy.run_module(program, run_name="__main__")
    else:
        exec(program, {"__name__": "__main__"})


if __name__ == "__main__":
    _import_all()
    _run(*_serve())
