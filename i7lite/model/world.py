"""The world: everything that a story and the library declare, and the names that it goes by."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from i7lite.model import ir, kinds
from i7lite.model.entities import (
    NO_OBJECT,
    Adjective,
    Column,
    Constant,
    Equation,
    Extension,
    Instance,
    Property,
    Relation,
    Sense,
    Table,
    TestScript,
    Variable,
)
from i7lite.model.grammar import Grammar, Topic
from i7lite.model.hooks import Hooks
from i7lite.model.kinds import Kind
from i7lite.model.phrases import BuiltInPhrase, PhraseValue
from i7lite.model.primitives import Primitive
from i7lite.model.publication import Companion, Resource
from i7lite.model.routines import Native, Routine, Template
from i7lite.model.rules import (
    Action,
    Activity,
    AlternativesSite,
    KindOfAction,
    PastCondition,
    Rule,
    Rulebook,
    Scene,
    SceneEnd,
    StoredAction,
)
from i7lite.model.standard import Standard
from i7lite.model.verbs import Verbs
from i7lite.source import Name, SourceFile, Words, name_of

T = TypeVar("T")

# Whatever can have a name.
Entity = (
    Kind
    | Instance
    | Property
    | Adjective
    | Variable
    | Relation
    | Table
    | Column
    | Equation
    | PhraseValue
    | Rule
    | Rulebook
    | Action
    | KindOfAction
    | Activity
)


class World:
    """Filled in by the library and then by analysis. Play reads it, and never changes it."""

    hooks: Hooks

    def __init__(self) -> None:
        self.names: dict[Name, list[Entity]] = {}
        self.objects_by_word: dict[str, list[Instance]] = {}  # for abbreviated names
        self.abbreviations: dict[object, Instance | None] = {}  # cached by analysis
        self.standard = Standard(self)
        self.verbs = Verbs()
        self.grammar = Grammar()

        self.kinds: list[Kind] = []
        self.has_units = False
        self.short_kind_names: dict[Name, list[Name]] = {}  # which only older stories use
        self.instances: list[Instance] = []  # objects and named values, in order of creation
        self.properties: list[Property] = []
        self.variables: list[Variable] = []
        self.relations: dict[str, Relation] = {}
        self.tables: list[Table] = []
        self.scenes: dict[Instance, Scene] = {}
        self.start: Instance | None = None  # the room for a player whom the source does not place

        self.actions: dict[str, Action] = {}
        self.activities: dict[str, Activity] = {}
        self.rulebooks: dict[str, Rulebook] = {}
        self.rules: list[Rule] = []
        self.named_rules: dict[str, Rule] = {}
        self.timetable: list[tuple[Rule, int]] = []  # `At 9:30 AM:` rules
        self.past_conditions: list[PastCondition] = []

        self.built_in_phrases: list[BuiltInPhrase] = []
        self.primitives: Mapping[Primitive, Native] = {}
        self.routines: list[Routine] = []  # all that the story wrote; each is checked
        self.templates: list[Template] = []
        self.alternatives: dict[str, AlternativesSite] = {}  # by their keys in a game's state
        self.topics: list[Topic] = []

        self.options: dict[str, int] = {}  # active use options: lower-case name to number, or 1
        self.extensions: list[Extension] = []
        self.tests: list[TestScript] = []
        self.story_file: SourceFile | None = None
        self.extension_files: list[SourceFile] = []  # but for those built in
        self.is_release = False  # and so has no testing commands
        self.companions: list[Companion] = []
        self.resources: dict[Instance, Resource] = {}  # figures and sounds
        self.file_names: dict[Instance, str] = {}  # of external files
        self.file_owners: dict[str, str] = {}  # by file name, for those `owned by` a project
        self.character_names: dict[Name, int] = {}  # from `translates into Unicode`

        self.term_lengths: dict[str, int] = {}  # by first word, the longest kind or adjective
        self._understood: dict[Kind, Variable] = {}
        self._instances_by_kind: dict[Kind, list[Instance]] = {}
        self._first_instances: dict[Kind, Instance] = {}
        for kind in kinds.BUILT_IN_KINDS:
            self.add_kind(kind)

    def define(self, name: str | Name, meaning: Entity) -> None:
        words = tuple(name.lower().split()) if isinstance(name, str) else name
        meanings = self.names.setdefault(words, [meaning])
        if meaning not in meanings:
            meanings.append(meaning)
        if isinstance(meaning, (Kind, Adjective)) and words:
            self.term_lengths[words[0]] = max(len(words), self.term_lengths.get(words[0], 0))

    def find(self, name: str | Name, sort: type[T]) -> T | None:
        """What has exactly this name, among entities of one sort."""
        for meaning in self.names.get(name_of(name) if isinstance(name, str) else name, ()):
            if isinstance(meaning, sort):
                return meaning
        return None

    def has(self, name: str | Name, sort: type) -> bool:
        return self.find(name, sort) is not None

    def get(self, name: str, sort: type[T]) -> T:
        """An entity that is known to exist. For a built-in one, use `standard`."""
        registries: dict[type, Mapping[str, object]] = {
            Relation: self.relations,
            Action: self.actions,
            Activity: self.activities,
            Rulebook: self.rulebooks,
        }
        found: object
        if sort is Variable:  # a shared one is not among the names
            found = next((each for each in self.variables if each.name == name), None)
        else:
            found = registries[sort].get(name) if sort in registries else self.find(name, sort)
        if not isinstance(found, sort):
            raise KeyError(name)
        return found

    def uses(self, option: Instance) -> bool:
        return option.name.lower().removesuffix(" option") in self.options

    def call(self, primitive: Primitive, *arguments: object, kind: Kind | None = None) -> ir.Call:
        """Code that calls a primitive. An argument that is not code is a constant."""
        passed = [ir.as_code(each) for each in arguments]
        function = self.primitives[primitive]
        return ir.Call(function, passed, kind or primitive.gives, None, (), primitive)

    def partial(self, primitive: Primitive, *first: object) -> Native:
        """A primitive's function, with the first arguments after the game filled in."""
        function = self.primitives[primitive]
        return lambda game, *rest: function(game, *first, *rest)

    def add_kind(self, kind: Kind) -> Kind:
        self.kinds.append(kind)
        self.define(kind.name, kind)
        self.define(kind.plural, kind)
        for name in self.short_kind_names.get(name_of(kind.name), ()):
            self.define(name, kind)
        return kind

    def add_instance(self, instance: Instance, name: Name | None = None) -> Instance:
        instance.index = len(self.instances)
        self.instances.append(instance)
        self._instances_by_kind.clear()
        name = name_of(instance.name) if name is None else name
        if name:
            self.names.setdefault(name, []).append(instance)  # thousands may share one
            if not instance.kind.enumerated:
                for word in dict.fromkeys(name):
                    self.objects_by_word.setdefault(word, []).append(instance)
        return instance

    def instances_of(self, kind: Kind) -> list[Instance]:
        """In rank order. Only reliable once assertions have settled kinds and ranks."""
        if not self._instances_by_kind:
            for instance in sorted(self.instances, key=lambda each: each.rank):
                for wider in instance.kind.lineage():
                    self._instances_by_kind.setdefault(wider, []).append(instance)
            self._first_instances = {
                each: min(instances, key=lambda instance: instance.index)
                for each, instances in self._instances_by_kind.items()
                if each is not kinds.OBJECT
            }
        return self._instances_by_kind.get(kind, [])

    def reindex_instances(self) -> None:
        self._instances_by_kind.clear()

    def add_property(self, name: str, kind: Kind, slot: str = "", where: Words = ()) -> Property:
        prop = Property(name, kind, slot or f"p{len(self.properties)}", where=where)
        self.properties.append(prop)
        self.define(name, prop)
        return prop

    def add_variable(
        self, name: str, kind: Kind, slot: str = "", where: Words = (), shared: bool = False
    ) -> Variable:
        slot = slot or f"v{len(self.variables)}"
        variable = Variable(name, kind, slot, shared=shared, where=where)
        self.variables.append(variable)
        if not shared:
            self.define(name, variable)
        return variable

    def understood(self, kind: Kind) -> Variable:
        """The variable `the K understood`."""
        if kind not in self._understood:
            name = f"{kind.name} understood"
            self._understood[kind] = self.find(name, Variable) or self.add_variable(name, kind)
        return self._understood[kind]

    def add_sense(self, name: str | Name, sense: Sense) -> None:
        adjective = self.find(name, Adjective)
        if adjective is None:
            adjective = Adjective(name if isinstance(name, str) else " ".join(name))
            self.define(name, adjective)
        adjective.senses.append(sense)

    def add_relation(self, relation: Relation) -> Relation:
        self.relations[relation.name.lower()] = relation
        self.define(f"{relation.name} relation", relation)
        return relation

    def add_rulebook(self, book: Rulebook) -> Rulebook:
        self.rulebooks[book.name.lower()] = book
        self.define(f"{book.name} rules", book)
        self.define(f"{book.name} rulebook", book)
        return book

    def add_rule(self, rule: Rule) -> Rule:
        self.rules.append(rule)
        if rule.name:
            self.named_rules[rule.name] = rule
            self.define(rule.name, rule)
        return rule

    def add_action(self, action: Action) -> Action:
        self.actions[action.name.lower()] = action
        self.define(f"{action.name} action", action)
        for book in (action.check, action.carry_out, action.report):
            self.add_rulebook(book)
        for slot in action.slots:
            if not slot.kind.is_object:
                self.understood(slot.kind)
        return action

    def add_activity(self, activity: Activity) -> Activity:
        self.activities[activity.name.lower()] = activity
        self.define(activity.name, activity)
        self.define(f"{activity.name} activity", activity)
        for book in (activity.before, activity.during, activity.after):
            self.add_rulebook(book)
        return activity

    def add_scene(self, instance: Instance) -> Scene:
        scene = Scene(instance, self.add_scene_end(instance, "begins"), [])
        scene.endings.append(self.add_scene_end(instance, "ends"))
        self.scenes[instance] = scene
        return scene

    def add_scene_end(self, scene: Instance, verb: str, name: str = "") -> SceneEnd:
        book = Rulebook(f"when {scene.name} {verb} {name}".strip())
        return SceneEnd(name, self.add_rulebook(book))

    def default_value(self, kind: Kind) -> Constant:
        """The constant that a variable or property of this kind starts with."""
        if kind.has_instances:
            self.instances_of(kind)
            return self._first_instances.get(kind, NO_OBJECT)
        if kind.is_real:
            return 0.0
        match kind.constructor or kind.name:
            case "list":
                return []
            case "rule":
                return self.standard.little_used_do_nothing_rule
            case "rulebook":
                return self.standard.action_processing
            case "activity":
                return self.standard.printing_the_name
            case "relation":
                return Relation("", kind.parts[0], kind.parts[1])
            case "phrase":
                return self._default_phrase(kind)
            case "action":
                return StoredAction(self.standard.waiting, NO_OBJECT, NO_OBJECT, NO_OBJECT)
            case "action name":
                return self.standard.waiting
            case "table name":
                return self.tables[0]
            case "verb":
                return self.verbs.by_infinitive["be"]
            case "rulebook outcome":
                return self.standard.startup.outcomes[0]
            case "topic":
                return Topic(())
        return _PLAIN_DEFAULTS.get(kind, 0)

    def _default_phrase(self, kind: Kind) -> PhraseValue:
        name = f"default value of {kind}"
        if not self.find(name, PhraseValue):
            routine = Routine.native(lambda game, *_: game.default(kind.parts[-1]))
            self.define(name, PhraseValue(name, kind, routine))
        return self.get(name, PhraseValue)


_PLAIN_DEFAULTS: dict[Kind, Constant] = {
    kinds.TEXT: "",
    kinds.TRUTH: False,
    kinds.TIME: 9 * 60,
    kinds.CHARACTER: ord(" "),
    kinds.SNIPPET: (0, 1),
}
