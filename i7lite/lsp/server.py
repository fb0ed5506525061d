"""The Language Server Protocol: what is open, when it is analysed, and who answers each request."""

from __future__ import annotations

import asyncio
import gc
import os
from typing import BinaryIO

from lsprotocol import types
from pygls.exceptions import JsonRpcContentModified, JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from i7lite.analysis.mentions import Mention
from i7lite.lsp import completion, diagnostics, highlighting, hover, outline, rename
from i7lite.lsp.documents import Document
from i7lite.lsp.snapshots import Snapshot
from i7lite.lsp.stories import STAND_IN, Stories
from i7lite.version import VERSION

_CATCHING_UP = 0.005  # seconds in which to read the next of the edits that came during an analysis
_LULL = 1.0  # seconds without an edit, after which the analyses that were dropped are collected

At = types.DefinitionParams | types.ReferenceParams | types.HoverParams
AtName = At | types.PrepareRenameParams | types.RenameParams


class Server(LanguageServer):
    def __init__(self, folders: list[str]) -> None:
        # Whole texts are sent, since pygls would also count a form feed as the end of a line.
        super().__init__("i7lite", VERSION, types.TextDocumentSyncKind.Full)
        self.stories = Stories(folders, self.count_units)
        self.was_shut_down = False
        self._edits = 0
        self._published: set[str] = set()

    def count_units(self, text: str) -> int:
        return int(self.workspace.position_codec.client_num_units(text))

    def texts(self) -> dict[str, str]:
        return {_path(uri): each.source for uri, each in self.workspace.text_documents.items()}

    def uri_of(self, path: str) -> str:
        """As the editor spells it, if it has the file open."""
        known = (
            each.uri for uri, each in self.workspace.text_documents.items() if _path(uri) == path
        )
        return next(known, None) or from_fs_path(path) or path

    def document(self, uri: str) -> Document:
        text = self.workspace.get_text_document(uri).source
        return Document(_path(uri), text, self.count_units)

    async def snapshot(self, uri: str) -> tuple[Snapshot, Document]:
        """For a request, which is dropped if an edit has already overtaken it."""
        text = self.workspace.get_text_document(uri).source
        await asyncio.sleep(_CATCHING_UP)
        if text != self.workspace.get_text_document(uri).source:
            raise JsonRpcContentModified
        snapshot = self.stories.having(_path(uri), self.texts())[0]
        return snapshot, snapshot.document(_path(uri))

    async def mentions_at(self, params: AtName) -> tuple[Snapshot, list[Mention]]:
        snapshot, document = await self.snapshot(params.text_document.uri)
        return snapshot, snapshot.mentions_at(document.path, document.offset(params.position))

    async def publish_if_latest(self) -> None:
        self._edits = edit = self._edits + 1
        await asyncio.sleep(_CATCHING_UP)
        if edit == self._edits:
            self._publish()
            asyncio.get_running_loop().call_later(_LULL, self._collect_if_latest, edit)

    def _collect_if_latest(self, edit: int) -> None:
        if edit == self._edits:
            gc.collect()

    def _publish(self) -> None:
        texts = self.texts()
        snapshots = [*dict.fromkeys(s for path in texts for s in self.stories.having(path, texts))]
        self.stories.keep_only(snapshots)
        found: dict[str, list[types.Diagnostic]] = {self.uri_of(path): [] for path in texts}
        for snapshot in snapshots:
            for problem in snapshot.problems:
                path = snapshot.path_of(problem.span.file)
                shown = diagnostics.diagnostic(snapshot, problem, self.uri_of)
                if path.endswith(STAND_IN):
                    if problem.severity == "warning":
                        continue
                    path = path.removesuffix(STAND_IN)
                    shown.range = snapshot.document(path).range(0, 0)
                if shown not in (listed := found.setdefault(self.uri_of(path), [])):
                    listed.append(shown)
        for uri in [*found, *self._published.difference(found)]:
            version = self.workspace.get_text_document(uri).version
            params = types.PublishDiagnosticsParams(uri, found.get(uri, []), version)
            self.text_document_publish_diagnostics(params)
        self._published = set(found)

    def locations(self, snapshot: Snapshot, mentions: list[Mention]) -> list[types.Location]:
        spans = {each.place: each.spans[0] for each in mentions}
        return [diagnostics.location(snapshot, spans[each], self.uri_of) for each in sorted(spans)]


def _path(uri: str) -> str:
    """A document that has never been saved has only its URI."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return os.path.realpath(path) if path else uri


async def _edited(ls: Server, params: object) -> None:
    await ls.publish_if_latest()


async def _saved(ls: Server, params: object) -> None:
    ls.stories.forget()
    await ls.publish_if_latest()


def _shut_down(ls: Server, params: None) -> None:
    ls.was_shut_down = True


async def _quick_fixes(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    snapshot, document = await ls.snapshot(params.text_document.uri)
    return [*diagnostics.quick_fixes(snapshot, document, params.range, ls.uri_of)]


async def _definition(ls: Server, params: types.DefinitionParams) -> list[types.Location]:
    snapshot, here = await ls.mentions_at(params)
    meanings = [each.named for each in here]
    found = snapshot.mentions_of(meanings)
    return ls.locations(
        snapshot, [each for each in found if each.defines and each.named in meanings]
    )


async def _references(ls: Server, params: types.ReferenceParams) -> list[types.Location]:
    snapshot, here = await ls.mentions_at(params)
    found = snapshot.mentions_of([each.named for each in here])
    wants_all = params.context.include_declaration
    return ls.locations(snapshot, [each for each in found if wants_all or not each.defines])


async def _hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    snapshot, here = await ls.mentions_at(params)
    if not here:
        return None
    text = "\n\n".join(hover.description(snapshot.analysis.world, each.named) for each in here)
    content = types.MarkupContent(types.MarkupKind.PlainText, text)
    return types.Hover(content, _range_at(snapshot, here[0], params.position))


def _range_at(snapshot: Snapshot, mention: Mention, position: types.Position) -> types.Range:
    document = snapshot.document(mention.file.name)
    span = next(each for each in mention.spans if document.offset(position) <= each.end)
    return document.range(span.start, span.end)


def _failure(refusal: rename.Refusal) -> JsonRpcException:
    return JsonRpcException(str(refusal), types.LSPErrorCodes.RequestFailed)


async def _prepare_rename(
    ls: Server, params: types.PrepareRenameParams
) -> types.PrepareRenamePlaceholder:
    snapshot, here = await ls.mentions_at(params)
    try:
        name = rename.full_name(rename.definition_to_rename(snapshot, here))
    except rename.Refusal as refusal:
        raise _failure(refusal) from None
    return types.PrepareRenamePlaceholder(_range_at(snapshot, here[0], params.position), name)


async def _rename(ls: Server, params: types.RenameParams) -> types.WorkspaceEdit:
    """A name from an extension is renamed in every story that is known to include it."""
    snapshot, here = await ls.mentions_at(params)
    edits: dict[str, list[types.TextEdit]] = {}
    try:
        definition = rename.definition_to_rename(snapshot, here)
        home = snapshot.path_of(definition.file)
        for story in dict.fromkeys([snapshot, *ls.stories.having(home, ls.texts())]):
            there = story.mentions_at(home, definition.words[0].start)
            own = rename.definition_to_rename(story, here if story is snapshot else there)
            for path, changes in rename.changes_to_rename(story, own, params.new_name).items():
                document = story.document(path)
                made = [types.TextEdit(document.range(a, b), text) for a, b, text in changes]
                edits.setdefault(ls.uri_of(path), made)
    except rename.Refusal as refusal:
        raise _failure(refusal) from None
    return types.WorkspaceEdit(changes=edits)


def _complete(ls: Server, params: types.CompletionParams) -> types.CompletionList:
    """The names come from the last analysis, so that typing never waits for another."""
    document = ls.document(params.text_document.uri)
    snapshot = ls.stories.latest(document.path) or ls.stories.having(document.path, ls.texts())[0]
    items = completion.completions(snapshot.analysis, document, document.offset(params.position))
    return types.CompletionList(is_incomplete=True, items=items)


def _symbols(ls: Server, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    return outline.symbols(ls.document(params.text_document.uri))


def _folds(ls: Server, params: types.FoldingRangeParams) -> list[types.FoldingRange]:
    return [*outline.folds(outline.symbols(ls.document(params.text_document.uri)))]


async def _highlight(ls: Server, params: types.SemanticTokensParams) -> types.SemanticTokens:
    snapshot, document = await ls.snapshot(params.text_document.uri)
    return highlighting.tokens(document, snapshot.mentions.get(document.path, []))


def serve(folders: list[str], requests: BinaryIO, replies: BinaryIO) -> bool:
    """Until the editor has finished. True if it said so first, as it should."""
    server = Server(folders)
    feature = server.feature
    feature(types.SHUTDOWN)(_shut_down)
    feature(types.TEXT_DOCUMENT_DID_OPEN)(_edited)
    feature(types.TEXT_DOCUMENT_DID_CHANGE)(_edited)
    feature(types.TEXT_DOCUMENT_DID_CLOSE)(_edited)
    feature(types.TEXT_DOCUMENT_DID_SAVE)(_saved)
    feature(types.TEXT_DOCUMENT_CODE_ACTION)(_quick_fixes)
    feature(types.TEXT_DOCUMENT_DEFINITION)(_definition)
    feature(types.TEXT_DOCUMENT_REFERENCES)(_references)
    feature(types.TEXT_DOCUMENT_HOVER)(_hover)
    feature(types.TEXT_DOCUMENT_PREPARE_RENAME)(_prepare_rename)
    feature(types.TEXT_DOCUMENT_RENAME)(_rename)
    feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(["["]))(_complete)
    feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(_symbols)
    feature(types.TEXT_DOCUMENT_FOLDING_RANGE)(_folds)
    feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, highlighting.LEGEND)(_highlight)
    server.start_io(requests, replies)
    return server.was_shut_down
