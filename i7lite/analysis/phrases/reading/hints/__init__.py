"""Finding what was meant by a phrase, condition or action that cannot be read.

`idioms`, `near_phrases` and `slips` think of other wordings. `trials` reads each where the faulty
one stands, so none is offered that would not work. Failing that, `parts` finds how far it got.
"""
