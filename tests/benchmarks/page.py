"""Measure a published page: `I7LITE_PYODIDE=FOLDER python -m tests.benchmarks.page [RUNS]`.

It is no part of the test run. docs/performance.md has the figures.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from tests.page.browsing import PATIENCE, Tab, chromium, lacking, publish, serving

STORY = Path(__file__).parents[2] / "stories/lighthouse.ni"
ROUND = ["take all", "inventory", "south", "look", "north", "drop all", "xyzzy", "wait", "undo"]

# Each page notes how long after it was asked for it became ready.
BARE = """<!doctype html><link rel="icon" href="data:,"><script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.ready = performance.now());
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide/pyodide.mjs";
await loadPyodide();
postMessage(0);"""
WATCH = """new MutationObserver(() => {
  if (document.getElementById("prompt")?.hidden === false) window.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["hidden"] });"""


def seconds_until_ready(page):
    return page.wait_for_function("window.ready", timeout=PATIENCE).json_value() / 1000


def one_run(browser, host):
    """The seconds for each sort of start, and the milliseconds of each turn."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{host}/bare.html")
        starts = {"Pyodide alone": seconds_until_ready(page)}
    with browser.new_context() as context:
        context.add_init_script(WATCH)
        tab = Tab(context, f"{host}/site/?seed=1")
        starts["first visit"] = seconds_until_ready(tab.page)
        tab.choose("New game")  # which waits until the page has kept its bytecode
        tab.reload()
        starts["later visit"] = seconds_until_ready(tab.page)
        return starts, tab.type_all(ROUND * 3)


def main(runs=3):
    if needs := lacking():
        sys.exit(f"This needs {' and '.join(needs)}.")
    with tempfile.TemporaryDirectory() as top, serving(top) as host, chromium() as browser:
        publish(shutil.copy(STORY, top), Path(top, "site"))
        shutil.copytree(os.environ["I7LITE_PYODIDE"], Path(top, "pyodide"))
        Path(top, "bare.html").write_text(BARE, "utf-8")
        Path(top, "bare.js").write_text(BARE_WORKER, "utf-8")
        starts, turns = zip(*(one_run(browser, host) for _ in range(runs)), strict=True)
    least = {name: min(each[name] for each in starts) for name in starts[0]}
    for name, seconds in least.items():
        print(f"start   {name:14} {seconds:6.2f} s  {seconds / least['Pyodide alone']:5.2f} times")
    times = [time for run in turns for time in run]
    print(
        f"turns   median {median(times):.0f} ms; 9 in 10 within {quantiles(times, n=10)[-1]:.0f} ms"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
