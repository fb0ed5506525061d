"""Verbs in adaptive text."""

from __future__ import annotations

from i7lite.library.declare import adjective, implements, setup, substitution, value
from i7lite.library.describing.subject import grammatical_person
from i7lite.model import primitives
from i7lite.model.conjugation import AUXILIARIES, conjugate, is_modal
from i7lite.model.entities import Relation
from i7lite.model.kinds import OBJECT, VERB
from i7lite.model.routines import Routine
from i7lite.model.verbs import Verb, regular_verb
from i7lite.model.world import World
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj

_PLAIN_VERBS = """
    achieve appreciate arrive begin care close die discover do drop eat end feel find get give go
    happen hear jump lack lead like listen lock look need open pass pick provoke pull push put rub
    say search see seem set smell sniff squeeze switch take talk taste touch turn wait wave win
"""


@setup("model")
def _declare_verbs(world: World) -> None:
    for infinitive in (*_PLAIN_VERBS.split(), *AUXILIARIES):
        if infinitive not in world.verbs.by_infinitive:
            world.verbs.add(regular_verb(infinitive))


@implements(primitives.SAY_VERB)
def say_verb(g: Game, verb: Verb, negated: bool = False, then: Verb | None = None) -> None:
    form = conjugate(verb, g.story_tense.rank - 1, grammatical_person(g), negated, then)
    g.out.pending = True
    g.out.write(form)


def _declare_adapting(word: str, negated: bool) -> None:
    @substitution(f"{word} (verb) in (grammatical tense) from (narrative viewpoint)")
    def fully(g: Game, verb: Verb, tense: Obj, viewpoint: Obj) -> None:
        g.out.say(conjugate(verb, tense.rank - 1, viewpoint.rank - 1, negated))

    @substitution(f"{word} (verb) from (narrative viewpoint)")
    def from_viewpoint(g: Game, verb: Verb, viewpoint: Obj) -> None:
        fully(g, verb, g.story_tense, viewpoint)

    @substitution(f"{word} (verb) in (grammatical tense)")
    def in_tense(g: Game, verb: Verb, tense: Obj) -> None:
        g.out.say(conjugate(verb, tense.rank - 1, grammatical_person(g), negated))

    substitution(f"{word} (verb)")(lambda g, verb: say_verb(g, verb, negated))


_declare_adapting("adapt", negated=False)
_declare_adapting("negate", negated=True)


@substitution("infinitive of (verb)")
def _say_infinitive(g: Game, verb: Verb) -> None:
    g.out.say(verb.infinitive)


@substitution("past participle of (verb)")
def _say_past_participle(g: Game, verb: Verb) -> None:
    g.out.say(verb.past_participle)


@substitution("present participle of (verb)")
def _say_present_participle(g: Game, verb: Verb) -> None:
    g.out.say(verb.present_participle)


@adjective("modal", VERB, opposite="non-modal")
def _is_modal(g: Game, verb: Verb) -> bool:
    return is_modal(verb)


@adjective("meaningful", VERB, opposite="meaningless")
def _is_meaningful(g: Game, verb: Verb) -> bool:
    return verb.meaning is not None or verb.infinitive == "be"


_NEVER = Relation("never-holding", OBJECT, OBJECT, test=Routine.native(lambda g, a, b: False))


@setup()
def _declare_never_holding(world: World) -> None:
    world.add_relation(_NEVER)


@value("meaning of (verb)", "relation of objects")
def _meaning_of(g: Game, verb: Verb) -> Relation:
    if verb.meaning and isinstance(verb.meaning.relation, Relation):
        return verb.meaning.relation
    return g.standard.equality if verb.infinitive == "be" else _NEVER
