"""What a story says about the files that go with it. Only a published page opens them."""

from typing import NamedTuple

from i7lite.source import Words


class Resource(NamedTuple):
    """`Figure of Gull is the file "gull.png" ("A gull on a post")`."""

    file_name: str | None  # None for the file of cover art
    description: str
    where: Words


class Companion(NamedTuple):
    """One thing that a story is released along with, such as `cover art ("A lighthouse")`."""

    wording: str
    is_private: bool
    description: str
    where: Words
