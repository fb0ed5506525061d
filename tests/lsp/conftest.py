"""A small editor, which talks to one `i7lite lsp` process through the protocol."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest


def units(text):
    return len(text.encode("utf-16-le")) // 2


def lines_of(text):
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n|\Z)", text)


class Refused(Exception):
    pass


class Editor:
    def __init__(self):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "i7lite", "lsp", "--stdio"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
        )
        self.files = {}
        self.published = []
        self.requests = 0
        self.capabilities = self.request("initialize", capabilities={})["capabilities"]
        self.send("initialized", {})

    def send(self, method, params, **more):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self):
        headers = b"".join(iter(lambda: self.process.stdout.readline().strip(), b""))
        message = json.loads(self.process.stdout.read(int(re.search(rb"\d+", headers)[0])))
        assert message.get("method") != "window/showMessage", message
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published.append(message["params"])
        return message

    def request(self, method, **params):
        self.requests += 1
        self.send(method, params or None, id=self.requests)
        while (reply := self.receive()).get("id") != self.requests:
            pass
        if "error" in reply:
            assert reply["error"]["code"] == -32803, reply
            raise Refused(reply["error"]["message"])
        return reply["result"]


class File:
    """Places are given as a piece of the text, with a `|` for the cursor."""

    def __init__(self, editor, path, text):
        self.editor, self.uri, self.text, self.version = editor, path.as_uri(), text, 1
        editor.files[self.uri] = self
        document = {"uri": self.uri, "languageId": "inform7", "version": 1, "text": text}
        editor.send("textDocument/didOpen", {"textDocument": document})

    def change(self, text):
        self.text, self.version = text, self.version + 1
        document = {"uri": self.uri, "version": self.version}
        changes = {"textDocument": document, "contentChanges": [{"text": text}]}
        self.editor.send("textDocument/didChange", changes)

    def close(self):
        del self.editor.files[self.uri]
        self.editor.send("textDocument/didClose", {"textDocument": {"uri": self.uri}})

    def diagnostics(self):
        """The next that are published for this version."""
        while True:
            params = self.editor.receive().get("params", {})
            if (params.get("uri"), params.get("version")) == (self.uri, self.version):
                return params["diagnostics"]

    def ask(self, method, at=None, **params):
        if at:
            offset = self.text.index(at.replace("|", "")) + at.index("|")
            *earlier, line = re.split(r"\r\n|\r|\n", self.text[:offset])
            params["position"] = {"line": len(earlier), "character": units(line)}
        return self.editor.request(
            f"textDocument/{method}", textDocument={"uri": self.uri}, **params
        )

    def offset(self, position):
        lines = lines_of(self.text)
        before = lines[position["line"]].encode("utf-16-le")[: 2 * position["character"]]
        return len("".join(lines[: position["line"]])) + len(before.decode("utf-16-le"))

    def text_in(self, found):
        return self.text[self.offset(found["start"]) : self.offset(found["end"])]

    def edited(self, workspace_edit):
        text = self.text
        edits = workspace_edit["changes"].get(self.uri, [])
        for edit in sorted(edits, key=lambda each: -self.offset(each["range"]["start"])):
            start, end = (self.offset(edit["range"][each]) for each in ("start", "end"))
            text = text[:start] + edit["newText"] + text[end:]
        return text

    def renamed(self, at, name):
        return self.edited(self.ask("rename", at, newName=name))

    def refusal(self, at, name):
        with pytest.raises(Refused) as refused:
            self.ask("rename", at, newName=name)
        return str(refused.value)


@pytest.fixture(scope="session")
def editor():
    editor = Editor()
    yield editor
    editor.request("shutdown")
    editor.send("exit", None)
    editor.process.communicate(timeout=60)
    assert editor.process.returncode == 0


@pytest.fixture
def open_file(editor, tmp_path):
    yield lambda text, name="story.ni": File(editor, tmp_path / name, text)
    for file in list(editor.files.values()):
        file.close()
