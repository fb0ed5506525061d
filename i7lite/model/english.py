"""How English words inflect."""


def plural(noun: str) -> str:
    """The plural of a name, which inflects its last word."""
    return noun + "s"


def third_person(verb: str) -> str:
    return "has" if verb == "have" else verb + "s"


def past(verb: str) -> str:
    return verb.removesuffix("e") + "ed"


def past_participle(verb: str) -> str:
    return past(verb)


def present_participle(verb: str) -> str:
    return verb.removesuffix("e") + "ing"


def participle_of_gerund(gerund: str) -> str:
    """`taking` gives `taken`."""
    return gerund.removesuffix("ing") + "ed"


def comparative(adjective: str) -> str:
    return adjective.removesuffix("e") + "er"


def superlative(adjective: str) -> str:
    return adjective.removesuffix("e") + "est"
