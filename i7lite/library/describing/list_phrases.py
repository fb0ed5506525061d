"""The phrases by which a story asks for a list of objects."""

from __future__ import annotations

from i7lite.library.declare import phrase, substitution
from i7lite.library.describing.list_style import Style
from i7lite.library.describing.list_writer import Listing, list_contents, list_objects
from i7lite.library.world import spare_self
from i7lite.runtime.descriptions import Described
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj, in_master_order
from i7lite.runtime.texts import capture

_OPTIONS = {
    "with newlines": Style.NEWLINES,
    "indented": Style.INDENTED,
    "giving inventory information": Style.INVENTORY_DETAILS,
    "as a sentence": Style.SENTENCE,
    "including contents": Style.CONTENTS,
    "including all contents": Style.ALL_CONTENTS,
    "tersely": Style.TERSE,
    "giving brief inventory information": Style.BRIEF_DETAILS,
    "using the definite article": Style.DEFINITE,
    "listing marked items only": Style.MARKED_ONLY,
    "prefacing with is/are": Style.IS_ARE,
    "not listing concealed items": Style.HIDE_CONCEALED,
    "suppressing all articles": Style.NO_ARTICLES,
    "with extra indentation": Style.EXTRA_INDENT,
    "capitalized": Style.CAPITAL,
}
_BY_KEYWORD = {name.replace(" ", "_").replace("/", "_"): flag for name, flag in _OPTIONS.items()}

_SUBSTITUTIONS = {
    "list of {}": Style.NO_ARTICLES,
    "a list of {}": 0,
    "A list of {}": 0,
    "the list of {}": Style.DEFINITE,
    "The list of {}": Style.DEFINITE | Style.CAPITAL,
    "is-are list of {}": Style.IS_ARE | Style.NO_ARTICLES,
    "is-are a list of {}": Style.IS_ARE,
    "is-are the list of {}": Style.IS_ARE | Style.DEFINITE,
    "a list of {} including contents": Style.AS_IN_ROOM,
}


@phrase("list the contents of (object)", options=tuple(_OPTIONS))
def _list_contents(g: Game, holder: Obj, **options: bool) -> None:
    list_contents(g, holder, sum(_BY_KEYWORD[name] for name, used in options.items() if used))


def _to_be_listed(g: Game, described: Described) -> list[Obj]:
    """Unlike a loop, a printed list looks at a `yourself` that the story has replaced."""
    members, spare = described.members(), spare_self(g)
    if spare and spare not in members and described.matches(spare):
        members.append(spare)
    return in_master_order(members)


def _declare_substitution(wording: str, style: int) -> None:
    @substitution(wording.format("(description of objects)"))
    def say_list(g: Game, described: Described) -> None:
        arguments = g, _to_be_listed(g, described), style | Style.SENTENCE
        if wording[0].isupper():  # unlike `[The noun]`, it capitalises even a proper name
            text = capture(g, list_objects, *arguments)
            g.out.say(text[:1].upper() + text[1:])
        else:
            list_objects(*arguments)


for _wording, _style in _SUBSTITUTIONS.items():
    _declare_substitution(_wording, _style)


@phrase("filter list recursion to (description of objects)")
def _filter(g: Game, described: Described) -> None:
    g.memory[Listing].permitted = tuple(described.members())


@phrase("unfilter list recursion")
def _unfilter(g: Game) -> None:
    g.memory[Listing].permitted = None
