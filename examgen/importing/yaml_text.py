"""Writing YAML as an author would: long texts as blocks, and LaTeX never in double quotes."""

import re
from decimal import Decimal
from typing import Any

import yaml

from examgen.files.yaml_files import plain_scalar

_LONGEST_PLAIN = 90


class Verbatim(str):
    """A number, to be written without quotes and with exactly these digits."""


def typed(number: Decimal) -> Verbatim:
    return Verbatim(f"{number:f}" if -10 < number.adjusted() < 15 else f"{number:e}")


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        is_numbers = all(isinstance(each, Verbatim) for each in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_numbers)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style: str | None
    if (
        "\n" in text
        or (len(text) > _LONGEST_PLAIN and " " in text)
        or ("'" in text and not text[0].isalnum())
    ):
        # An indented line must not start with a no-break space, which the reader takes for indentation.
        text, style = re.sub(r"(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), text), "|"
    else:
        style = None if plain_scalar(text) == text else "'"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _verbatim(dumper: _Dumper, text: Verbatim) -> yaml.ScalarNode:
    return dumper.represent_scalar(dumper.resolve(yaml.ScalarNode, text, (True, False)), text)


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(Verbatim, _verbatim)


def printable_line(text: str) -> str:
    """Returns the text on one line, without control characters."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


def yaml_text(data: dict[str, Any], comments: list[str]) -> str:
    heading = "".join(f"# {printable_line(line)}\n" for line in comments)
    return heading + yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**9)
