"""Times whole processes."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

IBTRIAGE = Path(__file__).resolve().parents[2] / "ibtriage"


@dataclass(frozen=True)
class Command:
    words: list
    heap: str | None = None

    def run(self) -> float:
        """Gives the seconds of wall time."""
        options = {"JAVA_TOOL_OPTIONS": f"-Xmx{self.heap}"} if self.heap else {}
        # Writing a fresh input back to disk would take one of the cores.
        os.sync()
        started = time.monotonic()
        done = subprocess.run(self.words, env=os.environ | options, capture_output=True, text=True, check=False)
        if done.returncode:
            sys.exit(f"{' '.join(map(str, self.words))}: exit status {done.returncode}\n{done.stderr}")
        return time.monotonic() - started


def ibtriage(*words, heap: str | None = None) -> Command:
    return Command([IBTRIAGE, *words], heap)


def medians(runs: int, *commands: Command) -> list[float]:
    """The commands take turns, so that a busy spell slows them all."""
    rounds = [[command.run() for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds)]
