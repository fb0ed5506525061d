"""Publishing stories, serving them, and playing them in Chromium."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from i7lite.cli.main import main

PATIENCE = 240_000  # milliseconds, which is enough for a busy machine

# Types each line as soon as the page is ready for it, with a space for each wait for a key.
# It gives the milliseconds from each line until its reply had been laid out.
_TYPE_ALL = """async (lines) => {
  const [main, form, box] = ["main", "prompt", "command"].map((id) => document.getElementById(id));
  const reply = () => new Promise((resolve) => {
    new MutationObserver((_, self) => resolve(self.disconnect()))
      .observe(main, { attributeFilter: ["class"] });
  });
  const times = [];
  for (const line of [...lines, null]) {
    while (form.classList.contains("key")) {
      main.scrollTop = main.scrollHeight;
      document.querySelector("#keys :last-child").click();
      await reply();
    }
    if (line === null || form.hidden) return times;
    const before = performance.now();
    box.value = line;
    form.requestSubmit();
    await reply();
    times.push(performance.now() - before);
  }
}"""


def lacking():
    """What this machine needs before it can play a page."""
    needs = {
        "chromium": shutil.which("chromium"),
        "playwright": find_spec("playwright"),
        "I7LITE_PYODIDE": os.environ.get("I7LITE_PYODIDE"),
    }
    return [name for name, found in needs.items() if not found]


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """Gives the folder's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def publish(story, output, *flags):
    assert main(["publish", str(story), "-o", str(output), *flags]) == 0
    return Path(output)


class Tab:
    """One tab, at the first prompt of a game. It notes every error, and every host that it asks."""

    def __init__(self, context, address):
        self.page = page = context.new_page()
        self.errors, self.hosts = [], set()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda request: self.hosts.add(urlsplit(request.url).hostname))
        page.goto(address)
        self.wait()

    def wait(self):
        self.page.wait_for_selector("#loading", state="hidden")
        self.page.wait_for_selector("main:not(.busy), #saves[open]")
        assert self.errors == []

    def reload(self):
        self.page.reload()
        self.wait()

    def type(self, line):
        """With the keyboard. It gives what has been added to the log."""
        before = len(self.log)
        self.page.keyboard.insert_text(line)
        self.press("Enter")
        return self.log[before:]

    def press(self, key):
        self.page.keyboard.press(key)
        self.wait()

    def type_all(self, lines):
        return self.page.evaluate(_TYPE_ALL, lines)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def choose(self, name):
        """From the menu."""
        self.click("Menu")
        self.click(name)
        self.wait()

    def downloaded_by(self, name):
        with self.page.expect_download() as download:
            self.click(name)
        return Path(download.value.path()).read_text("utf-8")

    def transcript(self):
        self.click("Menu")
        text = self.downloaded_by("Download transcript")
        self.click("Close")
        return text

    def text_of(self, selector):
        return self.page.text_content(selector)

    @property
    def log(self):
        return self.text_of("[role=log]")
