"""Figures, sounds and external files. Only a published page opens a picture or a sound."""

from __future__ import annotations

import re

from i7lite.analysis.declarations.common import (
    already_declared,
    bracketed_ending,
    description_after,
    new_name,
)
from i7lite.files.headers import ANYONE
from i7lite.model.entities import Instance
from i7lite.model.kinds import FIGURE, FILE, SOUND
from i7lite.model.publication import Resource
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.source import Words, is_text, spelling, without_the
from i7lite.syntax.declaration_nodes import MediaFile
from i7lite.syntax.texts import characters_of
from i7lite.wording import after, fits, without_prefix

_KINDS = {"figure": FIGURE, "sound": SOUND, "file": FILE}
_PROJECT = '"[A-Za-z0-9-]*"'
_SAFE_NAME = "[A-Za-z][A-Za-z0-9]{2,22}"


def declare_file(world: World, node: MediaFile) -> None:
    name = without_the(node.name)
    name = without_prefix("binary/text", name)
    kind = _KINDS[name[0]]
    before, note = bracketed_ending(name)
    if is_owned := kind is FILE and fits("owned by (owner)", note):
        name = before
        _check_owner(note)
    name = new_name(name, kind.with_article)
    if earlier := world.find(name, Instance):
        raise already_declared(name, earlier.kind.with_article, earlier.where)
    rank = 1 + sum(each.kind is kind for each in world.instances)
    instance = world.add_instance(Instance(spelling(name), kind, name))
    instance.rank = rank
    if kind is FILE:
        world.file_names[instance] = file_name = _safe_name(node.details)
        if is_owned:
            world.file_owners[file_name] = note[-1].strip('"') if is_text(note[-1]) else ANYONE
    else:
        source = bracketed_ending(node.details)[0]
        named = None if source == ("of", "cover", "art") else _file_name(source)
        world.resources[instance] = Resource(named, description_after(node.details), source)


def _check_owner(note: Words) -> None:
    project = after("owned by project", note)
    is_named = len(project) == 1 and re.fullmatch(_PROJECT, project[0])
    if not is_named and not fits("owned by another project", note):
        raise Mistake(messages.FILE_OWNER_UNCLEAR.at(note))


def _file_name(words: Words) -> str:
    if len(words) > 1 or not is_text(words[0]):
        raise Mistake(messages.FILE_NAME_UNQUOTED.at(words))
    return characters_of(words[0])


def _safe_name(words: Words) -> str:
    name = _file_name(words)
    if not re.fullmatch(_SAFE_NAME, name):
        raise Mistake(messages.FILE_NAME_UNPORTABLE.at(words))
    return name
