"""Printing the names of objects, with their articles."""

from __future__ import annotations

from i7lite.library.declare import activity, responses_only, rule, substitution
from i7lite.library.describing.list_style import LIST_WRITER
from i7lite.library.world.marks import mention
from i7lite.model.english import number_in_words
from i7lite.model.kinds import OBJECT
from i7lite.model.rules import Place
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.responses import respond
from i7lite.runtime.rulebooks import Decision, succeed
from i7lite.runtime.texts import capture, expand, print_text_of

NAME = "printing the name"
PLURAL_NAME = "printing the plural name"
NUMBER_OF = "printing a number"
PROTAGONIST = "print protagonist internal rule"

activity(NAME, OBJECT)
activity(PLURAL_NAME, OBJECT)
activity(NUMBER_OF, OBJECT)
responses_only(PROTAGONIST, A="[We]", B="[ourselves]", C="[our] former self")


class Naming(Memory):
    """Whether the name being printed was asked for with a capital, as by `[The noun]`."""

    capital: bool = False


def print_name(g: Game, thing: Obj, capital: bool = False) -> None:
    if thing is NOTHING:
        respond(g, LIST_WRITER, "Y")
        return
    g.prior_named_object, g.prior_named_count = thing, 1
    g.out.pending = True
    printing = g.standard.printing_the_name
    if printing.customised or g.tracers:
        naming = g.memory[Naming]
        outer, naming.capital = naming.capital, capital
        activities.carry_out(g, printing, thing)
        naming.capital = outer
    else:
        if not (thing.mentioned or g.comparing):
            mention(g, thing)
        _print_standard_name(g, thing, capital)
        g.succeeded = g.result = None  # as running the activity would leave them


def _print_standard_name(g: Game, thing: Obj, capital: bool) -> None:
    if thing is g.player:
        respond(g, PROTAGONIST, "A" if capital else "B")
    elif thing.instance is g.standard.yourself:
        if capital:
            g.out.write("Yourself")
        else:
            respond(g, PROTAGONIST, "C")
    else:
        name = (capital and thing.instance.capitalised_name) or thing.printed_name
        print_text_of(g, thing, name)


@rule(f"before {NAME}", "make named things mentioned rule", "a thing")
def _make_named_things_mentioned(g: Game) -> None:
    if not g.comparing:
        mention(g, g.parameter)


@rule(f"for {NAME}", "standard name printing rule", place=Place.LISTED_LAST)
def _standard_name_printing(g: Game) -> Decision:
    _print_standard_name(g, g.parameter, g.memory[Naming].capital)
    return succeed(g)


@rule(f"for {PLURAL_NAME}", "standard printing the plural name rule", place=Place.LISTED_LAST)
def _standard_plural_name(g: Game) -> Decision:
    print_text_of(g, g.parameter, g.parameter.printed_plural_name)
    return succeed(g)


@rule(f"for {NUMBER_OF}", "standard printing a number of something rule", place=Place.LISTED_LAST)
def _standard_number_of(g: Game) -> Decision:
    g.out.say(count_in_words(g, g.listing_group_size) + " ")
    activities.carry_out(g, g.standard.printing_the_plural_name, g.parameter)
    return succeed(g)


def count_in_words(g: Game, count: int) -> str:
    return number_in_words(count, g.world.uses(g.standard.american_dialect_option))


@substitution("the (object)")
def print_the(g: Game, thing: Obj, capital: bool = False) -> None:
    if thing.proper_named or thing is NOTHING:
        print_name(g, thing, capital)
    else:
        _unseen_name(g, thing)
        g.out.write("The " if capital else "the ")
        print_name(g, thing)


@substitution("a (object)")
@substitution("an (object)")
def print_a(g: Game, thing: Obj, capital: bool = False) -> None:
    if thing is NOTHING:
        respond(g, LIST_WRITER, "X" if capital else "Y")
    elif thing.proper_named:
        print_name(g, thing, capital)
    else:
        article = _indefinite_article(g, thing)
        g.out.write((article[:1].upper() + article[1:] if capital else article) + " ")
        print_name(g, thing)


def _indefinite_article(g: Game, thing: Obj) -> str:
    if thing.indefinite_article:
        outer, g.item_described = g.item_described, thing
        article = expand(g, thing.indefinite_article)
        g.item_described = outer
        if article:
            return article
    name = _unseen_name(g, thing)
    if thing.plural_named:
        return "some"
    return "an" if name and name[0] in "aeiouAEIOU" else "a"


def _unseen_name(g: Game, thing: Obj) -> str:
    """To choose an article, Inform first prints the name unseen, side effects and all."""
    name = thing.printed_name
    if not isinstance(name, str) or g.standard.printing_the_name.customised or g.tracers:
        return capture(g, print_name, g, thing)
    return name


@substitution("The (object)")
def _print_capital_the(g: Game, thing: Obj) -> None:
    print_the(g, thing, capital=True)


@substitution("A (object)")
@substitution("An (object)")
def _print_capital_a(g: Game, thing: Obj) -> None:
    print_a(g, thing, capital=True)
