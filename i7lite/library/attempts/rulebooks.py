"""The standard rulebooks, apart from those that belong to one action or activity."""

from __future__ import annotations

from i7lite.library.declare import rulebook
from i7lite.model.kinds import NO_VALUE, OBJECT, SCENE
from i7lite.model.rules import Outcome

ALLOW_ACCESS = Outcome("allow access", True)
DENY_ACCESS = Outcome("deny access", False)
# The visibility rules look for a reason to refuse, so they succeed when it is too dark.
SUFFICIENT_LIGHT = Outcome("there is sufficient light", False)
INSUFFICIENT_LIGHT = Outcome("there is insufficient light", True)
LIKELIHOODS = tuple(
    Outcome(f"it is {degree}", True)
    for degree in ("very likely", "likely", "possible", "unlikely", "very unlikely")
)

rulebook(
    "startup", NO_VALUE, outcomes=[Outcome("allow startup", True), Outcome("deny startup", False)]
)
rulebook("turn sequence", NO_VALUE)
rulebook("shutdown", NO_VALUE)
rulebook("scene changing", NO_VALUE)
rulebook("when play begins", NO_VALUE)
rulebook("when play ends", NO_VALUE)
rulebook("when scene begins", SCENE)
rulebook("when scene ends", SCENE)
rulebook("every turn", NO_VALUE)

rulebook("action-processing")
rulebook("setting action variables")
rulebook("specific action-processing")
rulebook("player's action awareness")
rulebook("accessibility")
rulebook("reaching inside", OBJECT, outcomes=[ALLOW_ACCESS, DENY_ACCESS])
rulebook("reaching outside", OBJECT, outcomes=[ALLOW_ACCESS, DENY_ACCESS])
rulebook("visibility", outcomes=[SUFFICIENT_LIGHT, INSUFFICIENT_LIGHT])
rulebook(
    "persuasion",
    outcomes=[Outcome("persuasion succeeds", True), Outcome("persuasion fails", False)],
)
rulebook("unsuccessful attempt by", default=True)
rulebook("before")
rulebook("instead", default=False)
rulebook("after", default=True)

rulebook("does the player mean", outcomes=LIKELIHOODS)
rulebook("multiple action processing")
