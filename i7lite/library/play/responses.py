"""The activity through which every response is printed."""

from __future__ import annotations

from i7lite.library.declare import activity, rule
from i7lite.model.kinds import RESPONSE
from i7lite.model.rules import Place
from i7lite.runtime.game import Game
from i7lite.runtime.responses import print_current_text
from i7lite.runtime.rulebooks import Decision

_ISSUING = "issuing the response text"

activity(_ISSUING, RESPONSE)


@rule(f"for {_ISSUING}", f"standard {_ISSUING} rule", place=Place.LISTED_LAST)
def _(g: Game) -> Decision:
    print_current_text(g, g.parameter)
