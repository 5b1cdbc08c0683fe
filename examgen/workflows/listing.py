"""Listing the questions and topics of the banks."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from examgen.questions.bank import Bank
from examgen.questions.bank import Entry as Entry
from examgen.workflows.arguments import as_list, as_names


def list_questions(
    *,
    topics: Iterable[str] = (),
    types: Iterable[str] = (),
    difficulties: Iterable[str] = (),
    bank: Iterable[str | Path] = (),
) -> list[Entry]:
    """Returns the built-in questions and those in `bank` that pass every filter given."""
    return Bank(as_list(bank)).entries(*map(as_names, (topics, types, difficulties)))


def list_topics(*, bank: Iterable[str | Path] = ()) -> dict[str, int]:
    """Returns each topic with its number of files, without reading them."""
    return dict(Counter(id.partition("/")[0] for id in Bank(as_list(bank)).paths))
