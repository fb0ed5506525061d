"""`i7lite run`, through a pipe."""

import io
import re
from pathlib import Path

import pytest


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


def test_script_writes_each_turn_once(cli):
    cli("run tower.ni", "script\nlog.txt\nz\nundo\nscript off\njump\n")
    log = Path("log.txt").read_text("utf-8")
    assert log.count(">z\nTime passes.") == 1
    assert "undone" in log and "jump" not in log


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


def test_nothing_heavy_or_unix_only_is_imported_to_play(process):
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['termios', 'fcntl', 'resource', 'pwd']));"
        "from i7lite.cli.main import main; main(['run', 'tower.ni']); print(*sys.modules)"
    )
    ran = process("", python=["-c", code])
    assert "The Tower" in ran.out
    assert {"rich", "readline", "difflib"}.isdisjoint(ran.out.splitlines()[-1].split())


def test_a_story_does_not_wait_for_features_that_it_lacks(process):
    Path("bare.ni").write_text('The Hall is a room.\n\nInstead of jumping, say "No."', "utf-8")
    code = "import sys; from i7lite.cli.main import main; main(['run', 'bare.ni']); print(*sys.modules)"
    imported = process("", python=["-c", code]).out.splitlines()[-1].split()
    features = r"\.(messages\.|special\.|analysis\.tables|notations|inform6|disk|fixes\.|warnings)"
    assert "i7lite.library.play" in imported
    assert [each for each in imported if re.search(features, each)] == []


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


def test_a_save_that_an_editor_has_saved_again_opens(cli):
    cli("run tower.ni", "n\nsave\nmine\n")
    text = Path("mine").read_text("utf-8")
    Path("mine").write_text(text, "utf-8-sig", newline="\r\n")
    assert "Ok.\n\n>look\nKeep" in cli("run tower.ni", "restore\nmine\nlook\n").out
    Path("mine").write_text(text, "utf-16")
    assert "is not UTF-8 text" in cli("run tower.ni", "restore\nmine\n").out
