"""Filling in the page: its title, its code, and everything that the code needs."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from i7lite.api.turns import glimpse
from i7lite.model.entities import Instance
from i7lite.model.kinds import FIGURE, SOUND
from i7lite.publishing import parts
from i7lite.publishing.materials import MEDIA_TYPES, Material, Materials
from i7lite.publishing.sources import public_sources
from i7lite.runtime.host import Host
from i7lite.runtime.program import Program
from i7lite.runtime.session import Session
from i7lite.version import VERSION

ASSETS = "game-files"  # the folder beside index.html

_FOLDER = Path(__file__).parent.parent / "page"
# A page that is opened from disk cannot import, so these are joined, each after those that it uses.
_MODULES = (
    *("elements", "interpreter", "shelf", "play", "status", "log"),
    *("scrolling", "prompt", "menus", "main"),
)
_MODULE_SYNTAX = re.compile(r"(?m)^import .*\n|^export ")
_TYPES = MEDIA_TYPES | {".txt": "text/plain;charset=utf-8"}


class Assets:
    """Files that are either inside the page, or beside it."""

    def __init__(self, is_inside: bool) -> None:
        self.beside: dict[str, bytes] = {}  # by their paths from the page
        self._is_inside = is_inside

    def address(self, ending: str, data: bytes) -> str:
        """A file is named for its contents, so no browser's cache can mix two versions."""
        if self._is_inside:
            return f"data:{_TYPES[ending]};base64,{b64encode(data).decode()}"
        path = f"{ASSETS}/{_digest(data)}{ending}"
        self.beside[path] = data
        return path

    def address_of(self, material: Material) -> str:
        path = material.path
        return self.address(path.suffix.lower(), path.read_bytes()) if path else ""

    def part(self, name: str, data: bytes) -> str:
        """As a script, since a page that is opened from disk can load nothing else."""
        code = f'(self.parts ??= {{}}).{name} = "{b64encode(data).decode()}";'
        if self._is_inside:
            return f"<script>{code}</script>"
        return f'<script src="{self.address(".js", code.encode())}"></script>'


def marks(ifid: str) -> str:
    """What tells a page by i7lite from other files, and one story's from another's."""
    generator = f'<meta name="generator" content="i7lite {VERSION}">'
    return f'{generator}\n<meta property="ifiction:ifid" content="{ifid}">'


def page_of(
    program: Program, ifid: str, materials: Materials, pyodide: Mapping[str, bytes], assets: Assets
) -> str:
    world, g = program.world, Session(program, Host(), 0).game
    title, author, headline, blurb = (
        glimpse(g, each).strip()
        for each in (g.story_title, g.story_author, g.story_headline, g.story_description)
    )
    sources = {path: text.encode() for path, text in public_sources(world, program.source).items()}
    packs = {
        "pyodide": parts.packed(pyodide),
        "interpreter": parts.packed(parts.interpreter_files(world.is_release)),
        "story": parts.packed(sources),
    }
    game = {
        "ifid": ifid,
        "source": Path(program.source.name).name,
        "isRelease": world.is_release,
        "hasFiles": bool(world.file_names),
        "interpreter": _digest(packs["pyodide"] + packs["interpreter"]),
        "resources": {
            each.name: _resource(each, materials, assets)
            for each in (*world.instances_of(FIGURE), *world.instances_of(SOUND))
        },
        "worker": _read("worker.js"),
    }
    page = Template(_read("index.html")).substitute(
        marks=marks(ifid),
        style=_read("style.css"),
        title=escape(title),
        headline=escape(headline),
        byline=escape(author and f"by {author}"),
        summary=escape(blurb or headline),
        blurb="".join(f"<p>{escape(each)}</p>" for each in blurb.split("\n\n") if each),
        cover=_cover(materials.cover, assets),
        release=escape(f"Release {g.release_number}{'' if world.is_release else ', for testing'}"),
        ifid=ifid,
        source_text=_source_link(program, assets) if materials.has_source_text else "",
        licences=_licences(world.is_release),
        game=json.dumps(game).replace("<", r"\u003c"),
        script="\n".join(_MODULE_SYNTAX.sub("", _read(f"{each}.js")) for each in _MODULES),
        parts="\n".join(assets.part(name, data) for name, data in packs.items()),
    )
    return page.encode(errors="replace").decode()  # UTF-8 has no lone surrogates


def _read(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def _resource(instance: Instance, materials: Materials, assets: Assets) -> dict[str, str]:
    if material := materials.resources.get(instance):
        sort = "sound" if instance.kind is SOUND else "figure"
        address = assets.address_of(material)
        return {"sort": sort, "address": address, "description": material.description}
    return {"sort": "cover", "address": "", "description": materials.cover.description}


def _cover(cover: Material, assets: Assets) -> str:
    description = escape(cover.description or "Cover art")
    address = assets.address_of(cover)
    return address and f'<img id="cover" alt="{description}" src="{address}">'


def _source_link(program: Program, assets: Assets) -> str:
    address = assets.address(".txt", program.source.as_typed.encode())
    return f'<p><a download="source.txt" href="{address}">Download the source text</a></p>'


def _licences(is_release: bool) -> str:
    texts = parts.licences(is_release).items()
    return "\n".join(f"<h3>{name}</h3>\n<pre>{escape(text)}</pre>" for name, text in texts)
