"""Problems as an editor shows them, and their quick fixes."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from lsprotocol import types

from i7lite.lsp.documents import Document
from i7lite.lsp.snapshots import Snapshot
from i7lite.problems import Problem
from i7lite.source import Span

UriOf = Callable[[str], str]  # given a real path

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
}


def location(snapshot: Snapshot, span: Span, uri_of: UriOf) -> types.Location:
    document = snapshot.document(span.file.name)
    return types.Location(uri_of(document.path), document.range(span.start, span.end))


def diagnostic(snapshot: Snapshot, problem: Problem, uri_of: UriOf) -> types.Diagnostic:
    notes = [
        types.DiagnosticRelatedInformation(location(snapshot, note.span, uri_of), note.message)
        for note in filter(None, [problem.note])
    ]
    return types.Diagnostic(
        range=location(snapshot, problem.span, uri_of).range,
        message="\n".join(filter(None, (problem.message, problem.help))),
        severity=_SEVERITIES[problem.severity],
        code=problem.name,
        source="i7lite",
        related_information=notes or None,
    )


def quick_fixes(
    snapshot: Snapshot, document: Document, chosen: types.Range, uri_of: UriOf
) -> Iterator[types.CodeAction]:
    """For the problems on the chosen lines."""
    for problem in snapshot.problems:
        if problem.fix is None or snapshot.path_of(problem.span.file) != document.path:
            continue
        shown = diagnostic(snapshot, problem, uri_of)
        if shown.range.start.line <= chosen.end.line and chosen.start.line <= shown.range.end.line:
            edits = [
                types.TextEdit(
                    document.range(span.start, span.end), text.replace("\n", document.line_end)
                )
                for span, text in problem.fix.edits
            ]
            yield types.CodeAction(
                title=problem.help or problem.message,
                kind=types.CodeActionKind.QuickFix,
                diagnostics=[shown],
                is_preferred=problem.fix.is_certain,
                edit=types.WorkspaceEdit(changes={uri_of(document.path): edits}),
            )
