"""Imports point one way, and each heavy dependency stays in one layer."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "i7lite"
# A layer may import only from itself and those after it.
LAYERS = [
    *(
        "__main__",
        "page",
        "cli",
        "lsp",
        "publishing",
        "__init__",
        "api",
        "maps",
        "index",
        "analysis",
        "codegen",
        "library",
    ),
    *(
        "syntax",
        "runtime",
        "model",
        "files",
        "problems",
        "edit_distance",
        "wording",
        "budget",
        "source",
        "version",
    ),
]
ALSO_BARRED = {"analysis": {"codegen", "library", "runtime"}}
SOLE_USERS = {"lark": "syntax", "rich": "cli", "pygls": "lsp", "lsprotocol": "lsp"}
MODULES = sorted(PACKAGE.rglob("*.py"))


def layer_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.fixture(scope="module")
def imports():
    return [(path, parts) for path in MODULES for parts in imports_of(path)]


def test_every_module_is_in_a_layer():
    assert {layer_of(path) for path in MODULES} == set(LAYERS)


def test_imports_point_down(imports):
    wrong = []
    for path, parts in imports:
        layer = layer_of(path)
        allowed = set(LAYERS[LAYERS.index(layer) :]) - ALSO_BARRED.get(layer, set())
        if parts[0] == "i7lite" and (parts[1:] or ["__init__"])[0] not in allowed:
            wrong.append(f"{path.relative_to(PACKAGE)} imports {'.'.join(parts)}")
    assert wrong == []


def test_dependencies_stay_in_their_layers(imports):
    wrong = [
        f"{path.relative_to(PACKAGE)} imports {parts[0]}"
        for path, parts in imports
        if SOLE_USERS.get(parts[0], layer_of(path)) != layer_of(path)
    ]
    assert wrong == []


def test_only_its_own_command_imports_the_language_server(imports):
    users = {path for path, parts in imports if parts[:2] == ["i7lite", "lsp"]}
    assert {each for each in users if layer_of(each) != "lsp"} == {PACKAGE / "cli/commands/lsp.py"}


def module_of(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


def test_no_modules_import_one_another_in_a_circle(imports):
    modules = {module_of(path) for path in MODULES}
    needs = {module: set() for module in modules}
    for path, parts in imports:
        imported = next((n for n in (".".join(parts), ".".join(parts[:-1])) if n in modules), None)
        if imported:
            needs[module_of(path)].add(imported)
    assert len([*TopologicalSorter(needs).static_order()]) >= len(needs)  # or it raises CycleError


def test_the_parts_of_the_phrase_matcher_import_only_those_before_them(imports):
    folder = PACKAGE / "analysis/phrases"
    order = re.findall(r"(?m)^    (\w+)(?:/|\.py) ", (folder / "__init__.py").read_text("utf-8"))
    for path, parts in imports:
        if folder in path.parents and parts[:3] == ["i7lite", "analysis", "phrases"]:
            part = path.relative_to(folder).parts[0].removesuffix(".py")
            assert order.index(parts[3]) <= order.index(part), f"{path} imports {parts[3]}"


def test_no_module_that_declares_a_phrase_or_a_sentence_waits_to_be_imported():
    code = "import sys, i7lite.api.story; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], cwd=PACKAGE.parent, capture_output=True)
    declaration = re.compile(r"(?m)^@(form|sentence|phrase|value|condition|substitution|rule)\(")
    declaring = {module_of(path) for path in MODULES if declaration.search(path.read_text("utf-8"))}
    assert declaring - set(ran.stdout.decode().split()) == set()
