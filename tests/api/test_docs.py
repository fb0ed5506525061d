"""docs/python.md is true, and complete."""

import dataclasses
import re
from pathlib import Path

import i7lite

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8")


def test_the_examples_run():
    namespace = {"__name__": "__main__"}
    exec("\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)), namespace)
    assert namespace["turns"]


def test_every_public_name_is_described():
    names = set(i7lite.__all__)
    for each in map(i7lite.__getattr__, i7lite.__all__):
        if dataclasses.is_dataclass(each):
            names |= {field.name for field in dataclasses.fields(each)}
        elif isinstance(each, type):
            names |= {name for name in vars(each) if not name.startswith("_")}
    assert {name for name in names if not re.search(rf"[`.]{name}[`(]", PAGE)} == set()
