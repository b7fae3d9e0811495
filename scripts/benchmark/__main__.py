"""Times ibtriage on made-up input beside ripgrep, and prints the table of docs/performance.md."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import logs
import trials
from timing import IBTRIAGE


def first_line(*command) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.partition("\n")[0]


def main() -> bool:
    parser = argparse.ArgumentParser(prog="python3 scripts/benchmark", description=__doc__)
    parser.add_argument("trial", nargs="*", help=f"of {', '.join(trials.ALL)} (default: all but the last two)")
    parser.add_argument("--runs", type=int, default=3, help="the median of so many is shown (default: 3)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rg", default=shutil.which("rg"), help="ripgrep, best version 15 (default: the one on PATH)")
    parser.add_argument("--log", type=Path, help="take ordinary syslog from the start of this file")
    parser.add_argument("--literals", type=Path, help="what rg searches for, one to a line")
    parser.add_argument("--scratch", type=Path, help="a folder with 5 GB free, or 13 GB for growth")
    arguments = parser.parse_args()
    for unknown in set(arguments.trial) - set(trials.ALL):
        parser.error(f"no trial is called {unknown}")

    java = Path(os.environ["JAVA_HOME"], "bin/java") if os.environ.get("JAVA_HOME") else "java"
    search = first_line(arguments.rg, "--version") if arguments.rg else "no ripgrep"
    print(f"{first_line(IBTRIAGE, '--version')}; {first_line(java, '--version')}; {search}; {os.cpu_count()} cores\n")
    print("| Work | Target | Measured | Holds |\n| --- | --- | --- | --- |")
    missed = False
    for name in arguments.trial or trials.USUAL:
        with tempfile.TemporaryDirectory(dir=arguments.scratch) as folder:
            literals = Path(folder, "literals")
            literals.write_text("\n".join(logs.LITERALS) + "\n")
            setup = trials.Setup(
                Path(folder), arguments.runs, arguments.seed, arguments.rg, arguments.literals or literals, arguments.log
            )
            for *cells, holds in trials.ALL[name](setup):
                print(f"| {' | '.join(cells)} | {({True: 'yes', False: '**no**', None: ''})[holds]} |", flush=True)
                missed |= holds is False
    return missed


sys.exit(main())
