"""Tables that define things, kinds or values: `Some tools are defined by the Table of Hardware`."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from i7lite.analysis.literals import read_literal
from i7lite.analysis.state import Analysis
from i7lite.analysis.tables.continuations import in_force
from i7lite.analysis.tables.layout import Piece, find_table
from i7lite.analysis.tables.written_out import kinds_in_sentences
from i7lite.model import primitives
from i7lite.model.entities import Column, Instance, Property, Table, Variable
from i7lite.model.kinds import UNKNOWN, Kind
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words, is_text, without_article
from i7lite.syntax.declaration_nodes import TableDefinition
from i7lite.wording import after


class Fact(NamedTuple):
    """A property value that a table gives."""

    owner: Instance | Kind
    property: Property
    value: Any
    where: Words


class _Definition(NamedTuple):
    kind: Kind
    table: Table
    pieces: list[Piece]
    properties: dict[Column, Property]
    node: TableDefinition
    undeclared: list[Property]  # those that only the table gives to the kind


class TableDefinitions:
    """Each row makes something, named by the first column. The other columns are its properties."""

    def __init__(self, analysis: Analysis, pieces: dict[Table, list[Piece]]) -> None:
        self._analysis = analysis
        self._world = analysis.world
        self._pieces = pieces
        self._definitions: list[_Definition] = []

    def define(
        self, kind: Kind, node: TableDefinition, create: Callable[[Words], Instance | Kind]
    ) -> list[Piece]:
        world, name = self._world, node.table
        table = find_table(world, name)
        self._analysis.mentions.note(name, table)
        pieces = in_force(self._pieces.get(table, []))
        if not kind.has_instances or not pieces or (kind.enumerated and not kind.where):
            raise Mistake(messages.CANNOT_DEFINE_BY_TABLE.at(name, kind=kind.plural.capitalize()))
        amendment = next((each for each in pieces if each.sequel == "amended"), None)
        if amendment and kind.is_object:
            self._analysis.problems.add(
                messages.DEFINING_TABLE_AMENDED.at(
                    amendment.source.title, table=table.name, kind=kind.plural, note=name
                )
            )
        pieces = [each for each in pieces if each.sequel != "amended"]
        naming, *others = table.columns
        for piece in pieces:
            if piece.columns[0] is not naming:
                raise Mistake(
                    messages.NAMING_COLUMN_MISSING.at(
                        piece.source.title, table=table.name, kind=kind.plural, naming=naming.name
                    )
                )
            piece.created = [self._create(piece, row, create) for row in piece.cells]
        properties = {}
        for column in others:
            with self._analysis.problems:
                properties[column] = self._property(column)
                self._analysis.mentions.note(column.where, properties[column])
        undeclared = [prop for prop in properties.values() if not _is_given_to(kind, prop)]
        for prop in undeclared:
            prop.owners.append(kind)
        self._definitions.append(_Definition(kind, table, pieces, properties, node, undeclared))
        return pieces

    def _create(
        self, piece: Piece, row: list[Words], create: Callable[[Words], Instance | Kind]
    ) -> Instance | Kind | None:
        with self._analysis.problems:
            if not row[0] or any(map(is_text, row[0])):
                raise Mistake(
                    messages.ROW_WITHOUT_NAME.at(
                        next(filter(None, row), piece.title), piece=quoted(piece.title)
                    )
                )
            name = without_article(row[0])
            if read_literal(self._world, name) or self._world.find(name, Variable):
                raise Mistake(messages.ROW_DEFINES_OLD_VALUE.at(name))
            return create(row[0])
        return None

    def _property(self, column: Column) -> Property:
        world = self._world
        prop = world.find(column.name, Property)
        if column.name.lower() == "location" or (prop and prop.either_or):
            raise Mistake(messages.COLUMN_NOT_VALUE_PROPERTY.at(column.where, column=column.name))
        if not prop and (taken := world.find(column.name, Instance)):
            raise Mistake(
                messages.COLUMN_CANNOT_BE_PROPERTY.at(
                    column.where, column=column.name, kind=taken.kind.with_article, note=taken.where
                )
            )
        return prop or world.add_property(column.name, UNKNOWN, where=column.where)

    def facts(self) -> list[Fact]:
        for definition in self._definitions:
            for column, prop in definition.properties.items():
                prop.kind = column.kind if prop.kind is UNKNOWN else prop.kind
            self._warn_if_of_kinds(definition)
        return [fact for definition in self._definitions for fact in _facts(definition)]

    def _warn_if_of_kinds(self, definition: _Definition) -> None:
        """Its fix must wait until the kinds of the columns are known."""
        kind, _, pieces, properties, node, undeclared = definition
        if after("kind/kinds of", without_article(node.defined)):
            self._analysis.editable = None  # the fix depends on whether any body names the table
            fix = kinds_in_sentences(node, kind, pieces, properties, undeclared)
            self._analysis.problems.add(messages.OLD_KINDS_BY_TABLE.at(node.defined, fix=fix))

    def link_storage(self) -> None:
        """The table that defines a kind of value is where its properties are kept."""
        for kind, table, pieces, properties, *_ in self._definitions:
            created = [made for piece in pieces for made in piece.created or ()]
            values = [made for made in created if isinstance(made, Instance)]
            if not kind.enumerated or len(values) < len(created):
                continue
            self._check_no_others(kind, table)
            table.defines, table.properties = values, properties
            for column, prop in properties.items():
                default = self._world.default_value(prop.kind)
                entries = [value.values.get(prop, default) for value in values]
                table.columns[column][: len(values)] = entries
                prop.setter = self._world.partial(primitives.STORE_IN_TABLE, prop)

    def _check_no_others(self, kind: Kind, table: Table) -> None:
        listed = {
            made
            for definition in self._definitions
            for piece in definition.pieces
            for made in piece.created or ()
        }
        for value in self._world.instances_of(kind):
            if value not in listed:
                self._analysis.problems.add(
                    messages.VALUE_OUTSIDE_ITS_TABLE.at(
                        value.where,
                        value=value,
                        kind=kind.plural,
                        table=table.name,
                        note=table.where,
                    )
                )


def _is_given_to(kind: Kind, prop: Property) -> bool:
    return any(isinstance(owner, Kind) and kind.is_a(owner) for owner in prop.owners)


def _facts(definition: _Definition) -> Iterator[Fact]:
    """The values come from the joined table, so that amendments count."""
    rows = [
        (piece, owner, cells)
        for piece in definition.pieces
        for owner, cells in zip(piece.created or (), piece.cells, strict=True)
    ]
    for row, (piece, owner, cells) in enumerate(rows):
        for column, cell in zip(piece.columns, cells, strict=True):
            value = definition.table.columns[column][row]
            if owner and value is not None and column in definition.properties:
                yield Fact(owner, definition.properties[column], value, cell or cells[0])
