"""What several sorts of declaration need: new names, kinds, and suggestions."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.state import Analysis
from i7lite.model.kinds import Kind, is_definite
from i7lite.problems import AlreadyReported, Mistake, closest, messages
from i7lite.source import ARTICLES, Words, is_text, without_article
from i7lite.syntax.texts import characters_of
from i7lite.wording import match

Later = list[Callable[[], object]]  # steps to take once every kind, object and value exists

_PUNCTUATION = frozenset("(){},")


def new_name(words: Words, what: str) -> Words:
    """The name without its article. `what` is, for example, "an action". Raises Mistake."""
    name = without_article(words)
    only_articles = ARTICLES.issuperset(name) and name[0].text != "A"  # which may be a letter
    if only_articles or any(is_text(word) or word in _PUNCTUATION for word in name):
        raise Mistake(messages.NAME_NOT_PLAIN.at(words, what=what))
    return name


def already_declared(name: Words, what: str, earlier: Words) -> Mistake:
    built_in = "" if earlier else "built in as "
    return Mistake(messages.ALREADY_DECLARED.at(name, built_in=built_in, what=what, note=earlier))


def unknown(
    analysis: Analysis, words: Words, what: str, known: Iterable[str], hint: str
) -> Exception:
    """The complaint that some words do not name `what`, with a guess at what they should be."""
    if not analysis.doubtful.isdisjoint(words):
        return AlreadyReported()
    guess = closest(" ".join(without_article(words)), (name.lower() for name in known))
    return Mistake(
        messages.NOT_THE_NAME_OF.at(
            words, what=what, help=messages.DID_YOU_MEAN.format(guess=guess) if guess else hint
        )
    )


def definite_kind(analysis: Analysis, words: Words) -> Kind:
    """A kind that a variable could have. Raises Mistake."""
    kind = read_kind(analysis.world, words)
    if kind is None:
        names = (name for each in analysis.world.kinds for name in (each.name, each.plural))
        hint = messages.NAME_A_PLAIN_KIND
        raise unknown(analysis, words, "a kind", names, hint)
    if not is_definite(kind):
        raise Mistake(messages.KIND_TOO_VAGUE.at(words))
    analysis.mentions.note(words, kind)
    return kind


def bracketed_ending(words: Words) -> tuple[Words, Words]:
    """What comes before a closing `( ... )`, and what is inside it."""
    outside, inside = match("(outside) ( (inside) )", words) or (words, ())
    return outside, inside


def description_after(words: Words) -> str:
    """The alternative text in `"gull.png" ("A gull on a post")`, or "" if there is none."""
    texts = filter(is_text, bracketed_ending(words)[1])
    return " ".join(map(characters_of, texts)).replace("[']", "'")
