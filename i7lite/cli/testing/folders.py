"""Where a story's tests are kept. `tower.ni` and `tower.i7` must not share `tower.tests`."""

from __future__ import annotations

from pathlib import Path

from i7lite.api.projects import materials_of
from i7lite.cli.recordings import RECORDING
from i7lite.files.text import read_text
from i7lite.files.writing import exists_as_file, write_text

_ENDING_OF_OWNER = ".story"  # a file in the folder, needed unless the ending is the usual one
_USUAL_ENDING = ".ni"
_LONGEST_ENDING = 1_000


def tests_folder(source: str) -> Path:
    if materials := materials_of(source):
        return Path(materials, "Tests")
    story = Path(source)
    short, full = story.with_suffix(".tests"), Path(f"{source}.tests")
    owner = story.with_name(story.stem + _ending_of_owner(short))
    is_taken = owner.is_file() and not owner.samefile(story)
    return full if is_taken or full.is_dir() else short


def claim(folder: Path, source: str) -> None:
    """Note whose the transcripts are, in case a namesake of the story is made later."""
    story = Path(source)
    is_in_doubt = folder == story.with_suffix(".tests") and folder.is_dir()
    if is_in_doubt and _ending_of_owner(folder) != story.suffix:
        write_text(folder / _ENDING_OF_OWNER, story.suffix + "\n", lambda _: "")


def _ending_of_owner(folder: Path) -> str:
    note = folder / _ENDING_OF_OWNER
    if folder.is_dir() and exists_as_file(note):
        return Path("story" + read_text(note, _LONGEST_ENDING).strip()).suffix
    return _USUAL_ENDING


def test_files(folder: Path) -> list[Path]:
    """A name that begins with a full stop, such as `._a.regtest`, is some other program's file."""
    files = sorted(folder.iterdir()) if folder.exists() else []
    endings = ".regtest", RECORDING
    return [each for each in files if each.suffix.lower() in endings and each.name[0] != "."]
