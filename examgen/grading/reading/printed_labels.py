"""Headings that name items as the papers print them, in the exam's language."""

import re
from collections.abc import Mapping
from dataclasses import replace

from examgen.files.tables import Table
from examgen.grading.reading.columns import chosen_names, plain_name
from examgen.grading.reading.item_columns import ITEM
from examgen.record.phrases import Phrases


def record_headings(headings: list[str], chosen: Mapping[str, str], phrases: Phrases) -> list[str]:
    """Returns the headings with `Q3` for a German `A3`, and `Q3.points` for a Polish `Z3 punkty`.

    Those that the user has named in `chosen` stay, and so does one whose item has a column already.
    """
    if "answers" in chosen or not phrases.settings.words:
        return headings
    points = re.compile(rf"[-._: (\[]+{re.escape(phrases.word('points_heading'))}[)\]]?$", re.IGNORECASE)
    named = chosen_names(chosen) | set(map(plain_name, chosen.get("ignore", "").split(",")))
    found = []
    for heading in headings:
        label = points.sub(".points", phrases.record_label(heading))
        stays = ITEM.fullmatch(heading) or plain_name(heading) in named or label in headings
        found.append(label if label.startswith("Q") and not stays else heading)
    return found


def with_record_headings(table: Table, chosen: Mapping[str, str], phrases: Phrases) -> Table:
    cells = record_headings(table.header.cells, chosen, phrases)
    return table if cells == table.header.cells else replace(table, header=table.header._replace(cells=cells))
