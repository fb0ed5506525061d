"""Sending each declaration to the module that understands it.

A name is defined as soon as its sentence is read, even if the rest of the sentence is faulty.
Whatever needs kinds, objects or values that may come later waits for `finish`.
"""

from __future__ import annotations

from functools import partial

from i7lite.analysis.declarations import (
    actions,
    options,
    publishing,
    rulebooks,
    scripts,
    shared_variables,
    translations,
)
from i7lite.analysis.declarations.common import Later
from i7lite.analysis.declarations.scenes import settle_scenes
from i7lite.analysis.state import Analysis
from i7lite.syntax import declaration_nodes as nodes
from i7lite.syntax import special
from i7lite.syntax.structure_nodes import Outline

_CLAIMING = frozenset({"rulebook", "rulebooks", "has", "have"})


class Declarations:
    """The declarations of one story."""

    def __init__(self, analysis: Analysis, outline: Outline) -> None:
        world = analysis.world
        self._analysis = analysis
        self._later: Later = []
        self.translations: list[nodes.Translation] = []  # those that concern Inform 6
        self.understandings: list[special.understand.Understanding] = []
        self.rule_sentences: list[special.rule_changes.RuleSentence] = []
        self._scene_changes: list[nodes.SceneChange] = []
        for extension in outline.extensions:
            world.extensions.append(extension)
            if extension.built_in:
                world.hooks.include(extension.title)
        if outline.title:
            with analysis.problems:
                publishing.read_title(analysis, outline.title, self._later)

    def declare(self, node: nodes.Special) -> None:
        """Call in source order. Raises Mistake."""
        later = self._later
        match node:
            case nodes.UseOptions():
                options.use_options(self._analysis, node, later)
            case nodes.ReleaseInstruction():
                publishing.read_release(self._analysis, node)
            case nodes.Translation():
                translations.translate(self._analysis, node, self.translations)
            case nodes.SceneChange():
                self._scene_changes.append(node)
            case special.scripts.Script():
                later.append(partial(scripts.declare_script, self._analysis, node))
            case special.actions.NewAction():
                actions.declare_action(self._analysis, node, later)
            case _ if isinstance(node, special.understand.Understanding):
                self.understandings.append(node)
            case _ if isinstance(node, special.rule_changes.RuleSentence):
                self.rule_sentences.append(node)
            case _:
                from i7lite.analysis.declarations.vocabulary import declare_vocabulary

                declare_vocabulary(self._analysis, node, later)

    def claims(self, node: nodes.Assertion) -> bool:
        """Deal with an assertion about a rulebook, action or activity. False for any other."""
        if _CLAIMING.isdisjoint(node.words):
            return False
        node = _with_name_first(node)
        with self._analysis.problems:
            return rulebooks.declare_rulebooks(
                self._analysis, node
            ) or shared_variables.declare_variable(self._analysis, node, self._later)
        return True

    def finish(self) -> None:
        """Call once every kind, object and value exists."""
        settle_scenes(self._analysis, self._scene_changes)
        for step in self._later:
            with self._analysis.problems:
                step()


def _with_name_first(node: nodes.Assertion) -> nodes.Assertion:
    """`There is a K called X` as `X is a K`."""
    subject = node.subject
    if node.object is None and isinstance(subject, nodes.Called):
        return node._replace(subject=nodes.Noun(subject.name), object=subject.what)
    return node
