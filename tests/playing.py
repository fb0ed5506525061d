"""Short ways for a test to play or check a story. Indent source with tabs, as Inform wants."""

from textwrap import dedent

import i7lite
from i7lite.api.story import problems_in, program_of
from i7lite.runtime.host import Host
from i7lite.runtime.session import Session
from i7lite.syntax.characters import source_from_text


def outputs(source, commands, seed=1):
    """Exactly what is printed up to the first prompt, and then after each command."""
    host = Host()
    session = Session(program_of(i7lite.loads(dedent(source))), host, seed)
    printed = []
    for command in [None, *commands]:
        host.typed += [] if command is None else [command]
        session.run()
        printed.append("".join(host.shown))
        host.shown.clear()
    return printed


def _listed(commands):
    return [each.strip() for each in commands.split("/")] if isinstance(commands, str) else commands


def _without_prompt(text):
    return text.rstrip(" ").removesuffix(">").strip()


def opening(source, seed=1):
    """What is printed before the first prompt, stripped."""
    return _without_prompt(outputs(source, [], seed)[0])


def play(source, commands, seed=1):
    """The transcript after the first prompt. `commands` is a list, or a text such as "n / look"."""
    commands = _listed(commands)
    answers = outputs(source, commands, seed)[1:]
    return "".join(f"{typed}\n{text}" for typed, text in zip(commands, answers, strict=True))


def replies(source, *commands, seed=1):
    """The reply to each command, stripped, and without the next prompt."""
    return [_without_prompt(text) for text in outputs(source, commands, seed)[1:]]


def says(phrases, declarations="", seed=1):
    """What some phrases print, stripped, when they are the body of a rule in a room called Lab.

    Give them as one line, with semicolons, or as several lines with no indentation at the top level.
    """
    lines = dedent(phrases).strip().splitlines()
    body = "\n".join("\t" + line for line in lines if line.strip()).rstrip(";")
    source = (
        f"The Lab is a room.\n\n{dedent(declarations)}\n\n"
        'Probing is an action applying to nothing. Understand "probe" as probing.\n\n'
        f"Carry out probing:\n{body}\n"
    )
    return replies(source, "probe", seed=seed)[0]


def problems(source):
    """Every error and warning, as `i7lite.Problem`."""
    return problems_in(source_from_text("story.ni", dedent(source)), [])


def problem_names(source):
    return [problem.name for problem in problems(source)]
