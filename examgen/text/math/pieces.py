"""Pieces of a formula, and the spaces and brackets that set them in one line."""

import re
from typing import Literal, NamedTuple

Kind = Literal[
    "atom",
    "group",
    "open",
    "close",
    "sign",
    "operator",
    "comma",
    "space",
    "name",
    "fraction",
    "sum",
    "product",
]

OPENING, CLOSING, BARS = "([{⟨⌊⌈⟦", ")]}⟩⌋⌉⟧", "|‖"
SUMS = "∑∏∐∫∬∭∮⋃⋂⋁⋀⨁⨂"
_WORD = re.compile(r"[^\W\d_]{2}")
_OPEN_SCRIPT = re.compile(r"[_^][^\s()]+$")
_FUNCTION_LETTERS = re.compile("[pPqfgΓ]$")


class Piece(NamedTuple):
    """A part of a formula as text, with the kind that decides the spaces and brackets around it.

    A `group` is in brackets, a `sign` is written close to what follows, and a `name` is a function's.
    """

    text: str
    kind: Kind


def as_operand(piece: Piece) -> str:
    """Returns the piece's text, in brackets unless it reads as one thing."""
    is_phrase = " " in piece.text.partition("(")[0] and piece.text[:1].isalnum()
    return piece.text if piece.kind in ("atom", "group", "sign") and not is_phrase else f"({piece.text})"


def joined(pieces: list[Piece]) -> Piece:
    """Returns the pieces as one, with the spaces and brackets that a single line needs."""
    if len(pieces) == 1:
        return pieces[0]
    pieces = _grouped(_in_context(pieces))
    seen = [piece for piece in pieces if piece.kind != "space"]
    if len(seen) == 1:
        return seen[0]
    text, position, before = "", 0, None
    for piece in pieces:
        if piece.kind == "space":
            text = text.rstrip(" ") + piece.text
            continue
        position += 1
        after = seen[position] if position < len(seen) else None
        if piece.kind == "fraction" and (
            _needs_brackets_beside(before, "+−±∓") or _needs_brackets_beside(after, "")
        ):
            piece = Piece(f"({piece.text})", "group")
        if before and not text.endswith(" ") and _wants_space(before, piece):
            text += " "
        text += piece.text.lstrip(" ") if text.endswith(" ") else piece.text
        before = piece
    return Piece(text.strip(" ").replace("...", "…"), _kind_of(seen))


def _needs_brackets_beside(neighbour: Piece | None, signs: str) -> bool:
    """Returns whether a fraction needs brackets beside this neighbour, which `signs` never do."""
    if neighbour is None or neighbour.kind in ("comma", "open", "close") or neighbour.text in (*signs, "."):
        return False
    return neighbour.kind != "operator" or neighbour.text in "·×÷∗⊙∘"


def _wants_space(before: Piece, piece: Piece) -> bool:
    if piece.kind in ("comma", "close") or before.kind == "open":
        return False
    if before.kind in ("operator", "comma") or piece.kind == "operator":
        return True
    if before.kind == "name":
        return piece.text[:1] not in OPENING or before.text[:1] in SUMS
    if piece.kind == "sign" and piece.text not in "∂∇":
        return False
    if before.kind == "sign" and len(before.text) == 1:
        return False
    if piece.kind == "name" or before.text[:1] == "√":
        return True
    if piece.text[:1] in OPENING:
        return False
    is_word = any(
        each.kind == "atom" and _WORD.match(re.sub("[^a-zA-Z]", " ", each.text)) for each in (before, piece)
    )
    return is_word or bool(_OPEN_SCRIPT.search(before.text))


def _kind_of(pieces: list[Piece]) -> Kind:
    kinds = [piece.kind for piece in pieces]
    if not pieces or (kinds == ["atom", "sign", "atom"] and pieces[1].text == ","):
        return "atom"
    if kinds == ["atom", "sign"] and pieces[1].text == "!":
        return "atom"
    is_call = kinds == ["name", "group"] and pieces[0].text[:1] not in SUMS
    if is_call or (
        kinds == ["atom", "group"]
        and _FUNCTION_LETTERS.match(pieces[0].text)
        and not re.search("[+−]", pieces[1].text)
    ):
        return "atom"
    loose = {"operator", "comma", "name", "open", "close", "fraction"}
    is_loose = loose.intersection(kinds) or any(each.text in "/+−±∓|" for each in pieces[1:])
    return "sum" if is_loose else "product"


def _in_context(pieces: list[Piece]) -> list[Piece]:
    """Returns the pieces with signs told from subtractions, and decimal commas from a list's."""
    done: list[Piece] = []
    before, bars = None, 0
    for piece, after in zip(pieces, [*pieces[1:], None], strict=False):
        if piece.kind == "operator" and piece.text in "+−±∓":
            opens = (
                before
                and before.kind == "sign"
                and (before.text in "/," or (before.text in BARS and bars % 2))
            )
            if before is None or opens or before.kind in ("operator", "comma", "open", "name"):
                piece = Piece(piece.text, "sign")
        elif piece == (",", "sign") and not (
            before and after and (before.text[-1:] + after.text[:1]).isdecimal()
        ):
            piece = Piece(",", "comma")
        elif piece.kind == "sign" and piece.text[:1] in BARS:
            bars += 1
        elif piece.kind in ("open", "close"):
            bars = 0
        if piece.kind == "operator" and done and done[-1].text + piece.text in (":=", "=:", "⟂⟂", "⊥⊥"):
            piece = Piece(done.pop().text + piece.text, "operator")
        done.append(piece)
        before = before if piece.kind == "space" else piece
    return done


def _grouped(pieces: list[Piece]) -> list[Piece]:
    """Makes one piece of each pair of brackets or bars with what they hold."""
    done: list[Piece] = []
    opened: list[int] = []
    for piece in pieces:
        is_bar = piece.kind == "sign" and piece.text[:1] in BARS
        if piece.kind == "close":
            while opened and done[opened[-1]].kind != "open":
                opened.pop()
        closes_bar = is_bar and opened and done[opened[-1]].text == piece.text[:1]
        if opened and (closes_bar or piece.kind == "close"):
            start = opened.pop()
            text = done[start].text + joined(done[start + 1 :]).text + piece.text
            done[start:] = [Piece(text, "group" if len(piece.text) == 1 else "atom")]
        else:
            if piece.kind == "open" or is_bar:
                opened.append(len(done))
            done.append(piece)
    return done
