"""Units: kinds of value that are written as numbers in a notation."""

from __future__ import annotations


class Unit:
    """How a numerical kind of value is stored and written."""

    real = False
