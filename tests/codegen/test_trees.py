"""Generated code uses a few harmless constructs, and a story's words are never part of it."""

import ast
import re
from pathlib import Path

import pytest

import i7lite
from i7lite.api.story import program_of
from i7lite.codegen.expressions import _COMPILERS
from i7lite.codegen.statements import python_tree
from i7lite.model import ir
from tests.playing import replies

TESTS = Path(__file__).parents[1]
STORIES = sorted([*TESTS.parent.glob("stories/*.ni"), *TESTS.glob("hobbyists/*.ni")])
ALLOWED = (
    *(ast.Module, ast.FunctionDef, ast.arguments, ast.arg, ast.Nonlocal, ast.Return, ast.Pass),
    *(ast.If, ast.For, ast.Break, ast.Continue, ast.Assign, ast.AugAssign, ast.Expr),
    *(ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.Call, ast.Tuple, ast.List),
    *(ast.NamedExpr, ast.IfExp, ast.Compare, ast.BoolOp, ast.BinOp, ast.UnaryOp),
    *(ast.expr_context, ast.operator, ast.unaryop, ast.boolop, ast.cmpop),
)
PYTHONIC = """
    The Lab is a room. The __import__ is in the Lab.
    A thing has a number called __class__. The __dict__ is a number that varies.
    To eval (os - a number): say "{0} %s \\n '); exit() # [os]".
    Instead of waiting:
    	let __builtins__ be 2;
    	now the __class__ of the __import__ is __builtins__;
    	now the __dict__ is the __class__ of the __import__;
    	eval the __dict__.
"""


def faults(story):
    for routine in program_of(story).world.routines:
        tree, namespace = python_tree(routine)
        assert namespace["__builtins__"] == {}
        for node in ast.walk(tree):
            name = getattr(node, "id", None) or getattr(node, "arg", "g")
            is_private = getattr(node, "attr", "").startswith("_")
            if not isinstance(node, ALLOWED) or is_private or not re.fullmatch(r"g|[a-z]\d+", name):
                yield ast.dump(node)


@pytest.mark.parametrize("path", STORIES, ids=lambda path: path.stem)
def test_stories_compile_to_allowed_nodes_and_generated_names(path):
    assert list(faults(i7lite.load(path))) == []


def test_words_that_mean_something_to_python_are_only_words():
    source = PYTHONIC.replace("\n    ", "\n")
    assert list(faults(i7lite.loads(source))) == []
    assert replies(source, "wait") == ['{0} %s \\n "); exit() # 2']


def test_every_sort_of_expression_can_be_compiled():
    def sorts_of(base):
        return {each for sort in base.__subclasses__() for each in (sort, *sorts_of(sort))}

    assert sorts_of(ir.Expr) - {ir.Condition} == set(_COMPILERS)
