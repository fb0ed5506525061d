"""Finding what was meant by a phrase, condition or action that cannot be read.

`explanations` words the error, and `idioms`, `near_phrases` and `slips` think of other wordings.
`trials` reads each where the faulty one stands, so none is offered that would not work. Failing
that, `parts` finds how far it got. A sound story imports none of this.
"""
