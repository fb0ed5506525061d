"""What `publish` writes, what it leaves alone, and what it takes from beside the story."""

import gzip
import json
import re
import subprocess
import sys
from base64 import b64decode
from pathlib import Path
from zipfile import ZipFile

import pytest

every_form = pytest.mark.parametrize("output", ["game.html", "site/", "game.zip"])


def add(source, story="hall.ni"):
    Path(story).parent.mkdir(parents=True, exist_ok=True)
    with open(story, "a", encoding="utf-8") as file:
        file.write(f"\n{source}\n")


def page():
    return Path("game.html").read_text("utf-8")


def unpack(part, folder):
    packed = re.search(rf'\.{part} = "(.*?)"', page())[1]
    index, _, data = gzip.decompress(b64decode(packed)).partition(b"\n")
    for name, size in json.loads(index):
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(data[:size])
        data = data[size:]


def test_the_page_holds_all_that_play_imports_and_no_path_of_the_authors(cli, tmp_path):
    add("Include Locksmith by Emily Short. The Hall is dark. A cost is a kind of value.")
    add("$1.99 specifies a cost.\n\nTo decide which number is (N - number) twice: (- ({N} * 2) -).")
    assert cli(f"publish {tmp_path / 'hall.ni'} -o game.html")[0] == 0
    unpack("interpreter", "alone")
    unpack("story", "alone")
    program = """from i7lite.page.player import Player
player = Player("hall.ni", True)
print(player.begin({"seed": 1, "files": [], "saved": None}, ["jump"]), player.save())"""
    ran = subprocess.run([sys.executable, "-ES", "-c", program], cwd="alone", capture_output=True)
    assert b" on the spot" in ran.stdout and b"i7lite-save" in ran.stdout, ran.stderr
    assert str(tmp_path) not in page()
    assert all(name in page() for name in ("Mozilla Public", "PYTHON SOFTWARE", "Erez Shinan"))


def test_the_zip_is_the_folder(publish):
    publish("hall.ni -o site")
    publish("hall.ni -o game.zip")
    files = (each for each in Path("site").rglob("*") if each.is_file())
    with ZipFile("game.zip") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == {each.relative_to("site").as_posix(): each.read_bytes() for each in files}
    assert "index.html" in zipped


@every_form
def test_it_replaces_only_its_own_story(publish, output):
    add("The Yard is a room.", "yard.ni")
    assert publish(f"hall.ni -o {output}")[0] == publish(f"hall.ni -o {output}")[0] == 0
    status, printed = publish(f"yard.ni -o {output}")
    assert status == 1 and "another IFID" in printed


@every_form
def test_it_leaves_another_file_alone(publish, output):
    add("Mine", mine := output.replace("/", "/index.html"))
    assert publish(f"hall.ni -o {output}")[0] == 1
    assert Path(mine).read_text() == "\nMine\n" and not Path("site/game-files").exists()


def test_a_folder_loses_only_the_old_pages_files(publish):
    plain = Path("hall.ni").read_text()
    add("Release along with the source text. [A secret.]")
    add("Mine", "site/game-files/notes.txt")
    publish("hall.ni -o site")
    assert any("A secret" in each.read_text() for each in Path("site").rglob("*.txt"))
    Path("hall.ni").write_text(plain)
    publish("hall.ni -o site")
    assert [each.name for each in Path("site").rglob("*.txt")] == ["notes.txt"]
    assert len([*Path("site").rglob("*.js")]) == 3


def test_an_unknown_ending_is_refused(publish):
    assert publish("hall.ni -o hall.ni")[0] == 2


def test_a_release_with_errors_is_not_published(publish):
    add("Every turn: cheat.\n\nSection 1 - not for release\n\nTo cheat: do nothing.")
    assert publish("hall.ni -o game.html")[0] == 1 and not Path("game.html").exists()
    assert publish("hall.ni -o game.html --testing")[0] == 0


def test_the_ifid_is_made_once(publish):
    publish("hall.ni -o game.html")
    ifid = Path("hall.ifid").read_text().strip()
    publish("hall.ni -o game.html")
    assert f'"ifid": "{ifid}"' in page() and len(ifid) == 36
    Path("hall.ifid").write_text('"><script>')
    assert "hall.ifid: This should hold just an IFID" in publish("hall.ni -o game.html")[1]


def test_a_namesake_is_another_story(publish):
    add("The Yard is a room.", "hall.i7")
    publish("hall.ni -o game.html")
    assert "another IFID" in publish("hall.i7 -o game.html")[1]


def test_a_project_has_its_own_ifid_and_materials(publish):
    story = "Fog.inform/Source/story.ni"
    add('The Moor is a room. Figure of Tor is the file "tor.png" ("A tor").', story)
    add('Release along with cover art ("Mist").', story)
    add("0a1b2c3d-0000", "Fog.inform/uuid.txt")
    add("one", "Fog.materials/Figures/Tor.PNG")
    add("two", "Fog.materials/Cover.jpg")
    assert "warning" not in publish("Fog.inform -o game.html")[1]
    assert '"ifid": "0A1B2C3D-0000"' in page() and not [*Path().glob("*.ifid")]
    assert '"data:image/png;base64,Cm9uZQo=", "description": "A tor"' in page()
    assert 'alt="Mist" src="data:image/jpeg;base64,CnR3bwo="' in page()


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ("Release along with a solution.", "not-published"),
        ("Release along with the private source text.", "not-published"),
        ("Release along with cover art.", "missing-material"),
        ('Figure of Secret is the file "../secret.png".', "missing-material"),
        ('Sound of Bell is the file "bell.aiff".', "missing-material"),
    ],
)
def test_what_is_left_out_gets_a_warning(publish, source, warning):
    for name in ("secret.png", "Figures/other.png", "Sounds/bell.aiff"):
        add("data", name)
    add(source)
    status, printed = publish("hall.ni -o game.html")
    assert status == 0 and "hall.ni:5:" in printed and f"[{warning}]" in printed
    assert ";base64," not in page()
