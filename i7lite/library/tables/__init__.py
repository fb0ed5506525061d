"""Tables in play. `g.tables[table][column]` is a list of entries, in which a blank is None."""

from i7lite.library.tables import contents, entries, rows

__all__ = ["contents", "entries", "rows"]
