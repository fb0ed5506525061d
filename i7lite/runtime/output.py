"""Printing, and the paragraph state that decides where blank lines fall."""

from __future__ import annotations

from typing import Any

Flags = tuple[bool, bool, bool, bool, bool, bool]


class Effect(str):
    """A screen effect in the stream of output. As a string, it is what a plain terminal shows."""

    name: str
    details: tuple[Any, ...]


def effect(name: str, plain: str = "", *details: Any) -> Effect:
    made = Effect(plain)
    made.name = name
    made.details = details
    return made


class Output:
    """Text on its way to the player. `write` prints characters and touches no flag."""

    def __init__(self) -> None:
        self.pending = False  # something may have been printed since the last break
        self.armed = False  # the next say term will set `pending`
        self.done = False  # a break has been printed since the last reset
        self.owed = False  # the prompt needs an extra newline
        self.waived = False  # cancels `owed`
        self.unbroken = False  # rules are not to be divided; only Inform 6 asks for this
        self.screen: list[str] = []  # not yet delivered; never wound back
        self.write = self.screen.append

    def term(self, text: str = "") -> None:
        """Begin a say term, and print its characters if it has any."""
        if self.armed:
            self.pending = True
            self.armed = False
        if text:
            self.write(text)

    def say(self, text: str = "") -> None:
        """Begin a say statement, and print characters. No newline follows a full stop."""
        self.pending = True
        self.armed = False
        if text:
            self.write(text)

    def divide(self) -> None:
        if self.pending:
            self.write("\n")
            self.pending = self.owed = self.waived = False
            self.done = True
        self.armed = True

    def soft_divide(self) -> None:
        if self.pending:
            self.divide()

    def reset(self) -> None:
        self.pending = self.armed = self.done = self.owed = self.waived = self.unbroken = False

    def paragraph_break(self) -> None:
        self.divide()
        self.write("\n")

    def run_on(self) -> None:
        self.pending = False
        self.owed = self.waived = True

    def look_spacing(self) -> None:
        self.pending = False
        self.owed = True

    def clarification_break(self) -> None:
        self.write("\n")
        self.reset()

    @property
    def flags(self) -> Flags:
        return self.pending, self.armed, self.done, self.owed, self.waived, self.unbroken

    @flags.setter
    def flags(self, flags: Flags) -> None:
        self.pending, self.armed, self.done, self.owed, self.waived, self.unbroken = flags

    def take(self) -> list[str]:
        """Remove and return what is waiting to be shown."""
        taken = self.screen[:]
        self.screen.clear()
        return taken
