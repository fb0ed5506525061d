"""What the page shows, and how it is typed into. Starting is slow, so one tab serves for all."""

import pytest

import i7lite
from i7lite.cli.main import main
from i7lite.syntax.limits import BRANCHES
from tests.page.browsing import Tab, publish
from tests.page.gallery import gallery_in

HEARD = """const play = Audio.prototype.play;
Audio.prototype.play = function () { return play.call(this).then(() => (window.heard = true)); };"""


@pytest.fixture(scope="module")
def story(browser, tmp_path_factory):
    story = gallery_in(tmp_path_factory.mktemp("gallery"))
    cases = "".join(f'\t\t-- {n}: say "Case {n}.";\n' for n in range(1, BRANCHES))
    with story.open("a", encoding="utf-8") as file:
        file.write(f"\nInstead of saying sorry:\n\tif {BRANCHES - 1} is:\n{cases}")
    return story


@pytest.fixture(scope="module")
def tab(browser, story):
    """A folder, opened from disk."""
    site = publish(story, story.parent / "site")
    with browser.new_context() as context:
        context.add_init_script(HEARD)
        yield Tab(context, (site / "index.html").as_uri())


def style(tab, text, name):
    found = tab.page.get_by_role("log").get_by_text(text, exact=True).last
    return found.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def width_of_picture(tab, description):
    picture = tab.page.get_by_alt_text(description, exact=True).last
    return picture.evaluate("async (picture) => (await picture.decode(), picture.naturalWidth)")


def test_the_title_page_needs_no_script(browser, story, tab):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(tab.page.url)
        assert page.title() == page.text_content("h1") == "The <b>Gallery</b>"
        assert page.text_content(".byline") == "by Ann </script> Other"
        assert page.text_content(".blurb p + p") == "Nothing here is <i>markup</i>."
    assert width_of_picture(tab, "A sunset") == 400


def test_text_never_becomes_markup(tab):
    assert '<img src=x onerror="alert(1)"> &amp; \ufffdc' in tab.type("x sign")
    assert "<b>" in tab.type("<b>")
    assert tab.page.locator("#log b, #log img[src=x]").count() == 0


def test_the_status_line_and_styles(tab):
    tab.type("north")
    assert tab.text_of("#status > :first-child") == "Vault"
    tab.type("south")
    assert style(tab, "long", "fontWeight") == "700"
    assert style(tab, "echoing", "fontStyle") == "italic"


def test_pictures_sounds_colours_and_quotations(tab):
    reply = tab.type("jump")
    assert width_of_picture(tab, "A sunrise over the sea") == 700
    assert "[A sunset, on loan]" in reply and "♪ A bell rings" in reply
    tab.page.wait_for_function("window.heard")
    assert style(tab, "Green.", "color") != style(tab, "Plain.", "color")
    assert style(tab, "Green.", "fontStyle") == "italic"
    assert style(tab, "The middle", "textAlign") == "center"
    assert tab.text_of("blockquote") == "Art is long,\nand life is short."


def test_a_wait_for_a_key(tab):
    tab.type("sleep")
    assert tab.page.get_by_role("textbox", name="Press a key").is_visible()
    tab.press("a")
    tab.press("ArrowLeft")
    assert "You pressed 97 and -2." in tab.log
    assert tab.page.get_by_role("textbox", name="Command").input_value() == ""


def test_a_menu_replaces_itself(tab):
    tab.type("x me")
    tab.press("ArrowDown")
    assert tab.log.count("Opening hours") == 1 and "> Admission" in tab.log
    assert "N = Next" in tab.text_of("#status")
    tab.press("Enter")
    assert "One coin." in tab.log
    tab.press("Space")
    tab.press("q")
    assert "You close the guide." in tab.log and "Admission" not in tab.log


def test_a_long_reply_is_shown_from_its_start(tab):
    tab.type("think")
    tops = [tab.page.get_by_text(f"Thought {n}.").bounding_box()["y"] for n in (1, 80)]
    assert 0 < tops[0] < 200 and tops[1] > tab.page.viewport_size["height"]
    assert tab.page.get_by_role("button", name="More").is_visible()


def test_history(tab):
    tab.type("x lamp")
    tab.type("x coin")
    tab.page.keyboard.type("dra")
    seen = []
    for key in ("ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"):
        tab.press(key)
        seen.append(tab.page.input_value("#command"))
    tab.page.fill("#command", "")
    assert seen == ["x coin", "x lamp", "x coin", "dra"]


def test_settings(tab):
    before = [style(tab, "long", name) for name in ("color", "fontSize")]
    tab.click("Menu")
    for choice in ("Dark", "Large"):
        tab.page.get_by_role("radio", name=choice).check()
    tab.press("Escape")
    after = [style(tab, "long", name) for name in ("color", "fontSize")]
    assert before[0] != after[0] and before[1] < after[1]


def test_it_is_a_release_build(tab):
    tab.page.focus("#command")
    assert "not a verb" in tab.type("showme lamp") and "not a verb" in tab.type("/why")


def test_regular_expressions_and_replaying(tab, story, capsys):
    assert "b<anan>a" in tab.type("wait")
    tab.type("listen")
    tab.type("undo")
    (played := story.parent / "played.txt").write_text(tab.transcript(), "utf-8")
    assert main(["test", str(story), str(played)]) == 0, capsys.readouterr().out


def test_a_rule_may_have_as_many_cases_as_in_a_terminal(tab):
    tab.page.focus("#command")
    assert f"Case {BRANCHES - 1}." in tab.type("sorry")


@pytest.mark.parametrize(
    ("command", "limit"),
    [*((each, "depth") for each in ("smell", "touch lamp", "touch coin")), ("wave", "printed")],
)
def test_a_runaway_is_a_run_time_problem(tab, story, command, limit):
    tab.page.focus("#command")
    reply = tab.type(command)
    assert limit in reply and i7lite.load(story).start().step(command).problems[0][-60:] in reply
    assert "carrying nothing" in tab.type("inventory")
