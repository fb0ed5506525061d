"""Sending each sentence of the rarer sorts that add vocabulary to the module for it."""

from __future__ import annotations

from i7lite.analysis.declarations import activities, files, relations, verbs
from i7lite.analysis.declarations.common import Later
from i7lite.analysis.state import Analysis
from i7lite.analysis.units.dimensions import declare_product
from i7lite.analysis.units.notations import declare_notations
from i7lite.syntax import declaration_nodes as nodes
from i7lite.syntax.special.actions import NewActivity
from i7lite.syntax.special.relations import NewRelation
from i7lite.syntax.special.units import Notation, UnitProduct
from i7lite.syntax.special.verbs import NewVerb


def declare_vocabulary(analysis: Analysis, node: nodes.Vocabulary, later: Later) -> None:
    match node:
        case NewVerb():
            verbs.declare_verb(analysis, node, later)
        case NewRelation():
            relations.declare_relation(analysis, node, later)
        case NewActivity():
            activities.declare_activity(analysis, node)
        case Notation():
            declare_notations(analysis, node)
        case UnitProduct():
            declare_product(analysis.world, node)
        case nodes.MediaFile():
            files.declare_file(analysis.world, node)
