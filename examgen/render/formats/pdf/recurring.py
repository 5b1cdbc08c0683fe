"""The pieces that recur from paper to paper, such as questions, which templates mark with `recurring`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jinja2 import Environment
from jinja2.runtime import Macro

from examgen.render.shared.environment import Source, render_template, typst_literal


@dataclass
class Call:
    """One use of `recurring` in a document."""

    name: object
    macro: Macro
    arguments: tuple[object, ...]
    code: str = ""
    """What the macro writes, as a Typst string."""


class Recurring:
    """Writes documents whose recurring pieces are strings to evaluate, so that Typst sets equal ones once."""

    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        # Only within a template does a macro's failure get its file and line.
        self._caller = templates.from_string("<< macro(*arguments) >>")
        self._put_off: list[Call] | None = None
        self._kind: object = None
        self._latest: dict[object, Call] = {}
        templates.globals["recurring"] = self._piece

    def sources(self, documents: Sequence[Callable[[], str]], kind: object) -> list[str]:
        """Returns what each of the functions renders, after the pieces that it uses.

        The pieces are written last, by name: one question for all papers in a row takes a quarter less time.
        Documents of different `kind` share none.
        """
        self._kind, drafts = kind, []
        try:
            for render in documents:
                self._put_off = []
                drafts.append((self._put_off, render()))
        finally:
            self._put_off = None
        for call in sorted((call for calls, _ in drafts for call in calls), key=lambda call: str(call.name)):
            call.code = self._code(call)
        return [
            "".join(f"#let recurring-{index} = {call.code};" for index, call in enumerate(calls)) + body
            for calls, body in drafts
        ]

    def _piece(self, name: object, macro: Macro, *arguments: object) -> Source:
        call = Call(name, macro, arguments)
        if self._put_off is None:  # A piece within a piece cannot see the document's names.
            return Source(f"evaluated({self._code(call)})")
        self._put_off.append(call)
        return Source(f"evaluated(recurring-{len(self._put_off) - 1})")

    def _code(self, call: Call) -> str:
        """Runs the macro, unless its arguments are those of the latest call with this name."""
        key = self._kind, call.name, call.macro.name
        if key not in self._latest or self._latest[key].arguments != call.arguments:
            written = render_template(
                self._templates, self._caller, macro=call.macro, arguments=call.arguments
            )
            call.code, self._latest[key] = typst_literal(written), call
        return self._latest[key].code
