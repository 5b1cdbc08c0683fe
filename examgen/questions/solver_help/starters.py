"""The text of a new question file: a copy with comments, or a first question for a solver."""

import json
import re
import textwrap
from contextlib import suppress
from itertools import islice, product
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from jinja2 import Environment

from examgen.errors import ExamgenError
from examgen.files.yaml_files import YamlFile, read_source
from examgen.questions.data_files import file_beside
from examgen.questions.file_keys import FileKeys
from examgen.questions.solver_help.catalogue import facts_of
from examgen.questions.solver_help.typed_inputs import example_of
from examgen.questions.values import is_finite, leaves, plain
from examgen.solvers.base import REQUIRED, Refusal, Solver, validated
from examgen.text.jinja_files import SYNTAX, template_loader
from examgen.text.plain_text import without_markup
from examgen.text.words import english

_WIDTH = 110
_SELF_EXPLAINING = {"title", "difficulty", "minutes", "type", "decimals", "points"}
_QUOTED = re.compile(r"""(?<=")[^"\n]+(?=")|(?<=')[^'\n]+(?=')""")
_DATA_FILE = re.compile(r".+\.(csv|tex|sty|tsv|txt|xlsx|png|jpe?g|svg)", re.IGNORECASE)
_GUESSES: tuple[Any, ...] = (
    2,
    0.4,
    [1, 2, 4],
    [0.2, 0.3, 0.5],
    [[2, 1], [1, 3]],
    [[1, 2], [2, 5], [4, 3]],
    ["A", "B", "A"],
)
_MOST_GUESSES = 500


def commented(file: YamlFile) -> str:
    """Returns the file's text, with a comment on what each of its keys is for."""
    lines = read_source(file.path).removesuffix("\n").split("\n")
    for key in sorted(file.data, key=lambda key: -file.lines[(key,)]):
        at = file.lines[(key,)] - 1
        is_bare = lines[at].startswith(f"{key}:") and not (at and lines[at - 1].startswith("#"))
        # A blank line after a block that keeps its line ends would become part of it.
        if key in FileKeys.model_fields and key not in _SELF_EXPLAINING and is_bare:
            keeps_line_ends = any(re.search(r"[|>]\+", line) for line in lines)
            gap = [""] if at and lines[at - 1] and not keeps_line_ends else []
            lines[at:at] = [*gap, f"# {FileKeys.model_fields[key].description}"]
    return "".join(f"{line}\n" for line in lines if not line.startswith("# yaml-language-server:"))


def files_needed(file: YamlFile) -> dict[str, Path]:
    """Returns the data files and images that a question names, by their path from its folder."""
    texts = [leaf for leaf in leaves(file.data) if isinstance(leaf, str)]
    found = {}
    for name in filter(
        _DATA_FILE.fullmatch, (name for text in texts for name in (text, *_QUOTED.findall(text)))
    ):
        with suppress(ExamgenError, OSError):
            found[name.replace("\\", "/")] = file_beside(file.path, name)
    return found


def solver_notes(solver: type[Solver]) -> str:
    template = Environment(loader=template_loader(None), **SYNTAX).get_template("new/solver-notes.txt")
    lines = (
        wrapped
        for line in template.render(solver=facts_of(solver)).splitlines()
        for wrapped in textwrap.wrap(
            line,
            _WIDTH - 2,
            subsequent_indent=("    " if line.startswith(" ") else ""),
            break_on_hyphens=False,
        )
        or [""]
    )
    return "".join(f"# {line}".rstrip() + "\n" for line in lines)


def fixed_words() -> str:
    """Returns the end of an exam file, with every fixed word in English."""
    listed = yaml.safe_dump({"words": english()}, allow_unicode=True, sort_keys=False, width=_WIDTH)
    return (
        "\n# language: hu\n# decimal_comma: true\n\n"
        "# These replace the words of `language`, so change what you need and delete the rest.\n"
        "# A name in braces is filled in.\n"
        f"{listed}"
    )


def bare_question(solver: type[Solver]) -> str:
    """Returns a question that lists a solver's inputs and asks for its result."""
    inputs = dict(solver.example) or _guessed_inputs(solver)
    given = "".join(
        f"  {name}: {json.dumps(plain(value), ensure_ascii=False)}\n" for name, value in inputs.items()
    )
    stated = "".join(f"  - `{name}`: << {name} >>\n" for name in inputs)
    return (
        f"title: {json.dumps(facts_of(solver).summary.rstrip('.') or solver.name, ensure_ascii=False)}\n"
        f"solver: {solver.name}\n\n"
        "# Move an input to `draw`, as in `integer(2, 9)`, and each paper gets its own.\n"
        f"given:{'' if given else ' {}'}\n{given}\n"
        "# Markdown with $math$ and << values >>. Tell a story, and state every convention.\n"
        f"text: |\n  You are given:\n\n{stated}\n  What is `{solver.result}`?\n"
        f"answer: {solver.result}\n"
    )


def plain_form(solver: type[Solver]) -> str:
    """Returns a file for `examgen solve`: an example to overwrite, and the other inputs as comments."""
    facts, example = facts_of(solver), dict(solver.example) or _guessed_inputs(solver)
    lines = [*_comment(facts.summary), "# Put in your own numbers, and run `examgen solve` on this file."]
    lines += [f"solver: {solver.name}", "given:" if example else "given: {}"]
    for each in sorted(facts.inputs, key=lambda each: each.name not in example):
        lines += _comment(f"{each.doc} ({each.kind}; {each.default})".strip(), "  ")
        value = example[each.name] if each.name in example else example_of(solver, each.name)
        written = json.dumps(plain(value), ensure_ascii=False, default=str)
        if isinstance(value, dict):
            written = yaml.safe_dump(
                plain(value), default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6
            ).strip()
        lines += [f"  {'' if each.name in example else '# '}{each.name}: {written}", ""]
    lines += _comment(f"To work out only one thing, name it here. The steps are {', '.join(facts.steps)}.")
    return "\n".join([*lines, f"# answer: {solver.result_for(example)}", ""])


def _comment(text: str, indent: str = "") -> list[str]:
    start = f"{indent}# "
    return textwrap.wrap(
        without_markup(text), _WIDTH, initial_indent=start, subsequent_indent=start, break_on_hyphens=False
    )


def _guessed_inputs(solver: type[Solver]) -> dict[str, Any]:
    """Returns the first small values of the right types for which the solver has a result."""
    fitting = {
        name: [
            guess
            for guess in (*_GUESSES, *getattr(each.annotation, "__args__", ()))
            if _fits(each.annotation, guess)
        ]
        for name, each in solver.inputs().items()
        if each.default is REQUIRED
    }
    for values in islice(product(*fitting.values()), _MOST_GUESSES):
        inputs = dict(zip(fitting, values, strict=True))
        with suppress(ArithmeticError, ValueError, LookupError, TypeError), np.errstate(all="ignore"):
            if (result := getattr(solver(None, **inputs), solver.result)) is not None and is_finite(result):
                return inputs
    raise ExamgenError(
        f"there is no question to start from for the solver {solver.name}",
        "Give its class an `example`: a mapping of inputs that it can solve.",
    )


def _fits(annotation: Any, value: Any) -> bool:
    with suppress(Refusal):
        validated("", annotation, value, None)
        return isinstance(value, (int, float, str, list))
    return False
