"""The phrase matcher: the wording inside rules, texts and conditions becomes typed code.

Each part imports only those before it:

    reading/        the `Reader`, what it can see, and how it explains a failure (`hints/`)
    descriptions/   noun phrases, and the tests that they come to
    actions/        action patterns, and actions as values
    matching/       calls of phrases, and the choice among those that share a wording
    texts/          `say`, and substitutions
    values.py       anything that has a value
    conditions/     anything that can be tested
    grammar.py      the one `Reader`, which joins those
    statements/     the body of a rule or phrase
    definitions/    `To ...` and `Definition:`
    fragments.py    the values and conditions that stand outside rules

The language is recursive: a value holds a description, which holds a value. Every step back up
that list goes through the interface in `reading/reader.py`.
"""
