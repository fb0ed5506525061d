"""`i7lite run`, through a pipe."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import i7lite

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(i7lite.__file__).parent.parent)}


def test_input_is_echoed_and_story_text_is_only_text(cli):
    status, out, _ = cli("run tower.ni", "x me\r\n")
    assert status == 0
    assert "A long hall, [red] and \ufffdc." in out
    assert out.endswith(">x me\nAs good-looking as ever.\n\n>\n")


def test_a_save_opens_in_another_run(cli, tower):
    cli("run tower.ni", "n\nsave\nmine\nd\nsave\nmine\n")
    assert "Ok.\n\n>look\nCellar" in cli("run tower.ni", "restore\nmine\nlook\n").out
    assert sorted(each.name for each in tower.parent.iterdir()) == ["mine", "tower.ni"]


def test_the_player_is_told_what_no_longer_fits(cli, tower):
    cli("run tower.ni", "take lamp\nsave\nmine\n")
    tower.write_text(tower.read_text().replace("lamp", "torch"))
    assert (
        "Ok.\n[The story has changed: lamp is gone.]" in cli("run tower.ni", "restore\nmine\n").out
    )


@pytest.mark.parametrize("name", ["tower.ni", ".", "nowhere/mine", "a\0b", ""])
def test_a_bad_name_for_a_save_does_no_harm(cli, tower, name):
    source = tower.read_text()
    out = cli("run tower.ni", f"save\n{name}\nrestore\n{name}\nscript\n{name}\nz\n").out
    for reply in ("Save failed.", "Restore failed.", "transcript failed.", "Time passes."):
        assert reply in out
    assert tower.read_text() == source


def test_a_failed_save_leaves_the_old_one(cli, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    cli("run tower.ni", "save\nmine\n")
    old = Path("mine").read_text()
    monkeypatch.setattr(os, "fsync", fail)
    assert "Save failed.\n[No space left on device.]" in cli("run tower.ni", "n\nsave\nmine\n").out
    assert (Path("mine").read_text(), len(os.listdir())) == (old, 2)


def test_script_writes_each_turn_once(cli):
    cli("run tower.ni", "script\nlog.txt\nz\nundo\nscript off\njump\n")
    log = Path("log.txt").read_text("utf-8")
    assert log.count(">z\nTime passes.") == 1
    assert "undone" in log and "jump" not in log


def test_an_external_file_outlasts_the_game(cli, tower):
    tower.write_text(
        'The Lab is a room. The File of Notes is called "notes".\n\n'
        'When play begins: append "x" to the File of Notes; say "<[text of the File of Notes]>".'
    )
    cli("run tower.ni")
    assert "<xx>" in cli("run tower.ni").out


def test_eval(cli):
    out = cli("run tower.ni", "/eval list of rooms\n/eval the lamp is lit\n/eval statu\n").out
    assert ">/eval list of rooms\n{Hall, Keep, Cellar}  (list of rooms)\n\n>" in out
    assert "false  (truth state)" in out
    assert "'statu' is not the name of anything" in out


def test_why_names_rules_and_lines(cli):
    out = cli("run tower.ni", "take lamp\ntake statue\n/why\ntake lamp\n/why\n").out
    assert "Instead of taking the statue (tower.ni:5)\n    It is heavy.\nEvery turn" in out
    assert "The taking action was stopped by: Instead of taking the statue (tower.ni:5)" in out
    assert "stopped by: can't take what's already taken rule (built in)" in out


def test_why_explains_the_opening_and_a_parser_error(cli):
    out = cli("run tower.ni", "/why\nxyzzy\n/why\n").out
    assert "room description heading rule (built in)\n    Hall\n" in out
    assert "(built in)\n    That's not a verb I recognise.\n" in out.replace(
        "recognize", "recognise"
    )


def test_the_authors_commands_change_nothing(cli):
    plain = cli("run tower.ni --seed 2", "take lamp\nz\nundo\nz\n").out
    typed = "take lamp\n/why\n/eval a random number from 1 to 9\nz\n/help\nundo\nz\n"
    assert cli("run tower.ni --seed 2", typed).out.endswith(plain[plain.index(">undo") :])


class Editor(io.StringIO):
    """Input, some lines of which first replace words in the source: `old=new`."""

    def readline(self):
        line = super().readline()
        if "=" not in line:
            return line
        path = Path("tower.ni")
        path.write_text(path.read_text().replace(*line.strip().split("=")))
        return "/help\n"


def test_watch_replays_with_the_same_chances(cli):
    out = cli("run tower.ni --watch", Editor("take lamp\nn\nflickers=gutters\ni\n")).out
    before, after = out.split("[Reloaded, and replayed 2 commands.]\n\n")
    latest = before[before.index(">n\n") : before.index(">/help")]
    assert after.startswith(latest.replace("flickers", "gutters") + ">i\nYou are carrying")


def test_watch_keeps_the_old_game_while_there_are_errors(cli):
    out = cli("run tower.ni --watch", Editor('say "It=sya "It\ntake statue\n')).out
    assert "tower.ni:5:" in out and "old game" in out
    assert out.endswith(">take statue\nIt is heavy.\n\n>\n")


def test_watch_does_not_save_again(cli):
    cli("run tower.ni", "save\nfirst\n")
    cli("run tower.ni --watch", Editor("save\nsecond\nflickers=gutters\n"))
    first, second = (json.loads(Path(each).read_text()) for each in ("first", "second"))
    assert first["source"] == second["source"]


def test_nothing_heavy_or_unix_only_is_imported_to_play(tower):
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['termios', 'fcntl', 'resource', 'pwd']));"
        "from i7lite.cli.main import main; main(['run', 'tower.ni']); print(*sys.modules)"
    )
    arguments = [sys.executable, "-c", code]
    ran = subprocess.run(arguments, input="", capture_output=True, text=True, env=ENVIRONMENT)
    assert "The Tower" in ran.stdout
    assert {"rich", "readline", "json", "difflib"}.isdisjoint(ran.stdout.splitlines()[-1].split())


@pytest.mark.parametrize("command", ["run tower.ni", "check tower.ni", "test tower.ni"])
def test_a_closed_pipe_ends_quietly(tower, command):
    reading, writing = os.pipe()
    os.close(reading)
    arguments = [sys.executable, "-m", "i7lite", *command.split()]
    ran = subprocess.run(
        arguments, input=b"", stdout=writing, stderr=subprocess.PIPE, env=ENVIRONMENT
    )
    os.close(writing)
    assert ran.stderr == b""


def test_ctrl_c_ends_quietly(cli):
    class Interrupted(io.StringIO):
        def readline(self):
            raise KeyboardInterrupt

    status, _, err = cli("run tower.ni", Interrupted())
    assert (status, err) == (130, "\n")


@pytest.mark.parametrize(
    ("comment", "is_terminal", "is_mentioned"),
    [("", True, True), ("", False, False), ("[i7lite: allow bad-title]", True, False)],
)
def test_a_misreading_is_mentioned_on_a_terminal(
    cli, tower, monkeypatch, comment, is_terminal, is_mentioned
):
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setattr("i7lite.cli.commands.run._is_on_a_terminal", lambda: is_terminal)
    tower.write_text(f'"Fog" by Ann {comment}\nUse scoring.\n\nThe Moor is a room.')
    status, _, err = cli("run tower.ni")
    assert status == 0
    assert len(err.splitlines()) == err.count("see 'i7lite check'") == is_mentioned
