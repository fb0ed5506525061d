"""Check the cases against real Inform, by hand: python -m tests.language.compare INFORM [ID ...]

`INFORM STORY -f COMMANDS` must compile a story and print its transcript, with each command echoed,
or else fail. An ID is the start of a case's `file/name`. To add a case, write its source and its
commands, and let `--write` fill in the replies. Each line with a problem is tried by itself.
"""

import argparse
import difflib
import re
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.language.cases import CASES


def run(inform, case):
    with TemporaryDirectory() as folder:
        story, commands = Path(folder, "story.ni"), Path(folder, "commands.txt")
        story.write_text(case.source, "utf-8")
        commands.write_text("".join(f"{each}\n" for each in case.commands), "utf-8")
        call = [*shlex.split(inform), story, "-f", commands]
        return subprocess.run(call, capture_output=True, encoding="utf-8")


def outputs_in(transcript, commands):
    """Cut a transcript at the echo of each command, which follows a prompt or a question."""
    outputs, rest = [], transcript.removesuffix("\n")
    for command in commands:
        echo = re.search(rf"[>?] ?({re.escape(command)}\n)", rest)
        start, end = echo.span(1) if echo else (len(rest), len(rest))
        outputs.append(rest[:start])
        rest = rest[end:]
    return [*outputs, rest]


def difference(inform, case, write):
    """How Inform's answer differs from the case's, as text."""
    if not case.transcript:
        lines = sorted({line for line, _ in case.problems})
        accepted = [line for line in lines if not run(inform, case.with_only(line)).returncode]
        return "\n".join(f"Inform accepts line {line}." for line in accepted)
    done = run(inform, case)
    if done.returncode:
        return done.stdout + done.stderr
    theirs = case.transcript_of(outputs_in(done.stdout, case.commands))
    if write:
        old = f"[case {case.name}]\n{case.marked_source}{case.transcript}"
        new = f"[case {case.name}]\n{case.marked_source}{theirs}"
        case.path.write_text(case.path.read_text("utf-8").replace(old, new), "utf-8")
    lines = case.transcript.splitlines(), theirs.splitlines()
    return "\n".join(difflib.unified_diff(*lines, "the case", "Inform", lineterm=""))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inform")
    parser.add_argument("ids", nargs="*", default=[""])
    parser.add_argument("--write", action="store_true", help="replace the replies with Inform's")
    options = parser.parse_args()
    status = 0
    for case in CASES:
        if not case.id.startswith(tuple(options.ids)):
            continue
        if "[unlike 6M62:" in case.source:
            print(f"{case.id}: skipped")
        elif found := difference(options.inform, case, options.write):
            print(f"{case.id}: differs\n{found}")
            status = 1
        else:
            print(f"{case.id}: same")
    return status


if __name__ == "__main__":
    sys.exit(main())
