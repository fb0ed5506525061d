"""Reading the `.test` files of this folder. `test_cases.py` describes their format."""

import re
from dataclasses import dataclass
from pathlib import Path

FILES = sorted(Path(__file__).parent.glob("*.test"))
HEADING = re.compile(r"^\[case (.+)\]\n", re.MULTILINE)
OPENING = "[opening]\n"
_TRANSCRIPT = re.compile(r"^(?=>|\[opening\]$)|\Z", re.MULTILINE)
_PROBLEM = re.compile(r" *\[problem: ([a-z0-9-]+)\]")
_PROMPT = re.compile(r"> ?\Z")
_BUILD = re.compile(r" / Serial number.*")


@dataclass(frozen=True)
class Case:
    path: Path
    name: str
    text: str  # all that follows its heading

    @property
    def id(self):
        return f"{self.path.stem}/{self.name}"

    @property
    def marked_source(self):
        return self.text[: _TRANSCRIPT.search(self.text).start()]

    @property
    def source(self):
        return _PROBLEM.sub("", self.marked_source)

    @property
    def problems(self):
        """The line and name of each that is expected."""
        lines = enumerate(self.marked_source.splitlines(), 1)
        return sorted((number, name) for number, line in lines for name in _PROBLEM.findall(line))

    @property
    def transcript(self):
        return self.text.removeprefix(self.marked_source).rstrip()

    @property
    def commands(self):
        return re.findall(r"^>(.*)", self.transcript, re.MULTILINE)

    def with_only(self, faulty_line):
        """The same story without its other faulty lines, as Inform may stop at the first."""
        lines = enumerate(self.marked_source.splitlines(keepends=True), 1)
        kept = [
            line for number, line in lines if number == faulty_line or not _PROBLEM.search(line)
        ]
        return Case(self.path, self.name, "".join(kept))

    def transcript_of(self, outputs):
        """Lay out what was printed before each prompt, as this case would have it."""
        opening, *replies = map(_as_lines, outputs)
        text = OPENING + opening.lstrip("\n") if self.transcript.startswith(OPENING.strip()) else ""
        for command, reply in zip(self.commands, replies, strict=True):
            text += f">{command}\n{reply}"
        return re.sub(r" +$", "", _BUILD.sub("", text), flags=re.MULTILINE).rstrip()


def _as_lines(output):
    text = re.sub(r"^>", r"\\>", _PROMPT.sub("", output), flags=re.MULTILINE)
    return text if not text or text.endswith("\n") else text + "\\\n"


def cases_in(path):
    _, *parts = HEADING.split(path.read_text("utf-8"))
    return [Case(path, name, text) for name, text in zip(parts[::2], parts[1::2], strict=True)]


CASES = [case for path in FILES for case in cases_in(path)]
