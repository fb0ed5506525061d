"""Every word that means something in a story, for finding those that do not."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.model import english

_GRAMMAR = """
    a an the some any all each every no none not most almost half under over more fewer less than
    exactly least at but except other and or of in on to with by from for which who that whom there
    is it its he she they him her his them their we are have something anything everything nothing
    someone anyone everyone no-one somebody anybody everybody nobody somewhere anywhere everywhere
    nowhere called listed doing trying try asking actor presence same as true false minus plus
    zero one two three four five six seven eight nine ten eleven twelve once twice thrice first
    second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth time times turn
    turns am pm minute minutes hour hours understood action outcome response property column verb
    when while during instead say if unless otherwise else end repeat running through reverse order
    list lists value values
    pi e infinity indexed stored rule rules table persons only member members
"""


def known_words(analysis: Analysis) -> set[str]:
    world = analysis.world
    book = analysis.phrasebook
    if not book.vocabulary:
        words = book.vocabulary = set(_GRAMMAR.split())
        for name in (*world.names, *world.verbs.usages, *world.verbs.prepositions):
            words.update(name)
        for phrase in book.phrases():
            words.update(word for each in phrase.wording if each for word in each.choices)
            words.update(word for option in phrase.options for word in option)
        for name in (*book.shared_variables, *book.events):
            words.update(name)
        for rulebook in world.rulebooks.values():
            words.update(word for each in rulebook.outcomes for word in each.name.lower().split())
        for spelt, action in world.actions.items():
            words.update(action.past.split(), [english.participle_of_gerund(spelt.split()[0])])
            words.update(each.matched_as for each in action.variables)
        for kind in world.kinds:
            for notation in kind.unit.notations if kind.unit else ():
                words.update(notation.ending.lower().split())
    return book.vocabulary
