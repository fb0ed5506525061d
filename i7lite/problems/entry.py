"""An entry in the catalogue of messages: a problem's name, severity and wording."""

from contextlib import suppress
from typing import NamedTuple

from i7lite.problems.data import Fix, Note, Problem, Severity, Where, as_span, quoted


class Entry(NamedTuple):
    """Its texts are templates for `str.format`.

    Two values are supplied: `{words}` is the words at fault, in quotation marks, and `{fixed}` is
    what the fix would make of them.
    """

    name: str
    severity: Severity
    message: str
    hints: tuple[str, ...]  # the first is shown that needs no value which is None
    note: str = ""  # what to say at a second place
    is_misreading: bool = False

    def at(
        self,
        where: Where,
        /,
        *,
        note: Where | None = None,
        help: str | None = None,
        fix: Fix | None = None,
        **values: object,
    ) -> Problem:
        """The problem at one place. Any `help` is a better hint than the entry's own."""
        values["words"] = quoted(where)
        shows_fix = "{fixed" in "".join((self.message, self.note, *self.hints))
        values["fixed"] = fix.applied_to(as_span(where)) if fix and shows_fix else None
        return Problem(
            self.name,
            self.severity,
            as_span(where),
            self.message.format_map(values),
            help or self._hint(values),
            Note(as_span(note), self.note.format_map(values)) if note else None,
            fix,
            self.is_misreading,
        )

    def _hint(self, values: dict[str, object]) -> str | None:
        known = {name: value for name, value in values.items() if value is not None}
        for hint in self.hints:
            with suppress(KeyError):
                return hint.format_map(known)
        return None


def error(name: str, message: str, *hints: str, note: str = "") -> Entry:
    """The story cannot run."""
    return Entry(name, "error", message, hints, note)


def warning(name: str, message: str, *hints: str, note: str = "") -> Entry:
    """The story runs, but its author would want to know."""
    return Entry(name, "warning", message, hints, note)


def misreading(name: str, message: str, *hints: str, note: str = "") -> Entry:
    """A warning that Inform accepts a sentence, though it cannot mean what its author meant.

    `run` mentions these, so give one during ordinary analysis, and not in `analysis/warnings/`.
    """
    return Entry(name, "warning", message, hints, note, is_misreading=True)


def refusal(*hints: str) -> Entry:
    """A warning of words that have one plain meaning, and so are obeyed, though not by Inform."""
    return warning("inform-refuses", "Inform does not accept {words} here.", *hints)
