"""A game outlasts its tab, and saves go between the page and the terminal."""

import json
import shutil
from pathlib import Path

import i7lite
from i7lite.cli.main import main
from tests.page.browsing import Tab, publish
from tests.page.gallery import gallery_in

NO_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FULL_STORAGE = """IDBObjectStore.prototype.put = () => {
  throw new DOMException("", "QuotaExceededError");
}; 0"""

SHELVE = """(records) => new Promise((resolve) => {
  indexedDB.open("i7lite").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("shelf", "readwrite");
    for (const [key, value] of records) transaction.objectStore("shelf").put(value, key);
    transaction.oncomplete = () => resolve();
  };
})"""


def save_as(tab, name):
    tab.type("save")
    tab.page.get_by_role("textbox", name="Name of the save").fill(name)
    tab.page.keyboard.press("Enter")
    tab.page.wait_for_selector("main:not(.busy)")


def answered(tab):
    """Once the list of saves has closed."""
    tab.page.wait_for_selector("main:not(.busy)")
    return tab.log.rpartition("Enter saved game")[2]


def test_a_game_outlasts_its_tab_a_second_tab_and_a_new_version(context, host, tmp_path):
    story = gallery_in(tmp_path)
    publish(story, tmp_path / "site")
    first = Tab(context, f"{host}/site/")
    for command in ("take lamp", "listen", "take coin", "sleep"):
        first.type(command)
    first.press("a")
    log = first.log
    first.page.close()

    first = Tab(context, f"{host}/site/")
    assert first.log == log
    first.press("b")
    assert "You pressed 97 and 98." in first.log
    first.type("undo")
    first.type("undo")

    second = Tab(context, f"{host}/site/")
    first.type("north")
    assert "Taken." in second.type("take coin") and "Visits: **" in second.type("listen")
    assert "Visits: ***" in first.type("listen")
    second.page.close()

    story.write_text(story.read_text("utf-8") + "\nThe urn is in the Vault.\n", "utf-8")
    publish(story, tmp_path / "site")
    first.reload()
    assert "The story has been updated" in first.log
    assert "an urn" in first.type("look")
    carried = first.type("inventory")
    assert "lamp" in carried and "coin" not in carried
    first.type("wait")
    (played := tmp_path / "played.txt").write_text(first.transcript(), "utf-8")
    assert main(["test", str(story), str(played)]) == 0

    first.click("Menu")
    first.page.click("#plays button")
    first.wait()
    assert "coin" in first.type("inventory")
    first.choose("New game")
    assert "carrying nothing" in first.type("inventory")


def test_what_a_page_of_release_0_2_0_kept_still_opens(context, host, tmp_path):
    """It was played with TAKE SACK, SAVE, UP, JUMP and a key, and then closed."""
    here = Path(__file__).parent
    records = json.loads((here / "mill-kept-0.2.0.json").read_text("utf-8"))
    (tmp_path / "mill.ifid").write_text(records[0][0][0], "utf-8")
    publish(shutil.copy(here.parent / "publishing/mill.ni", tmp_path), tmp_path / "site")
    tab = Tab(context, f"{host}/site/")
    tab.page.evaluate(SHELVE, records)
    tab.reload()
    assert "Key 97, jump *," in tab.log and "Loft" in tab.type("look")
    tab.type("jump")
    tab.press("b")
    assert "Key 98, jump **," in tab.log
    tab.choose("Restore")
    tab.page.click("#slots button")
    assert "Ok." in answered(tab) and "scoop" in tab.type("look") and "sack" in tab.type("i")


def test_saves_and_two_games_from_disk(context, tmp_path):
    story = gallery_in(tmp_path)
    tab = Tab(context, publish(story, tmp_path / "gallery.html").as_uri())
    tab.type("take lamp")
    save_as(tab, "<i>lit</i>")
    tab.type("drop lamp")
    tab.choose("Restore")
    saved = tab.downloaded_by("Download <i>lit</i>")
    tab.page.click("#slots button")
    assert "Ok." in answered(tab) and "lamp" in tab.type("inventory")

    game = i7lite.load(story).start()
    assert game.restore(saved) == [] and game.evaluate("the player carries the lamp")
    game.step("take coin")
    (tmp_path / "coin.sav").write_text(game.save(), "utf-8")
    (tmp_path / "diary.txt").write_text("Dear diary", "utf-8")
    for name, reply in [("diary.txt", "not an i7lite saved game"), ("coin.sav", "Ok.>")]:
        tab.type("restore")
        tab.page.set_input_files("#file", tmp_path / name)
        assert reply in answered(tab)
    assert "coin" in tab.type("inventory") and "diary" not in tab.transcript()

    (other := tmp_path / "other.ni").write_text("The Hall is a room. The hat is here.", "utf-8")
    testing = Tab(context, publish(other, tmp_path / "other.html", "--testing").as_uri())
    assert "lamp" not in testing.log
    assert "Purloined" in testing.type("purloin hat")
    assert "true  (truth state)" in testing.type("/eval the player carries the hat")
    testing.type("drop hat")
    assert "standard report dropping rule" in testing.type("/why")
    testing.type("restore")
    assert testing.page.locator("#slots li").count() == 0
    testing.page.keyboard.press("Escape")
    assert "Restore failed." in answered(testing)

    testing.page.evaluate(FULL_STORAGE)
    assert "Taken." in testing.type("take hat")
    testing.page.get_by_role("alert").get_by_text("refused or full").wait_for()
    testing.type("quit")
    testing.type("yes")
    testing.click("Play again")
    testing.wait()
    assert "carrying nothing" in testing.type("inventory")


def test_play_goes_on_without_storage_on_a_phone(browser, tmp_path):
    page = publish(gallery_in(tmp_path), tmp_path / "gallery.html")
    phone = {"viewport": {"width": 360, "height": 380}, "is_mobile": True, "has_touch": True}
    with browser.new_context(**phone) as context:
        context.add_init_script(NO_STORAGE)
        tab = Tab(context, page.as_uri())
        tab.page.tap("#command")
        tab.type("take lamp")
        tab.page.get_by_role("alert").get_by_text("refused or full").wait_for()
        tab.click("Dismiss")
        save_as(tab, "here")
        tab.type("restore")
        assert '"i7lite-save"' in tab.downloaded_by("Download here")
        tab.page.click("#slots button")
        assert "Ok." in answered(tab)
        box = tab.page.locator("#command").bounding_box()
        assert box["x"] + box["width"] <= 360 and box["y"] + box["height"] <= 380
