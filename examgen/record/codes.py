"""Paper codes: six characters, of which the last checks the others."""

import hashlib
import hmac

# 29 signs, a prime, so the check catches any one wrong sign and any swap of two. There are no look-alikes
# (0 O, 1 I L), and a code starts with a letter and has no E or A, so no spreadsheet reads it as a number.
_LETTERS = "BCDFGHJKMNPQRSTUVWXYZ"
_ALPHABET = "23456789" + _LETTERS
LENGTH = 6


def paper_code(seed: str, content: bytes) -> str:
    number = int.from_bytes(hmac.digest(seed.encode(), content, hashlib.sha256))
    number, first = divmod(number, len(_LETTERS))
    body = _LETTERS[first]
    while len(body) < LENGTH - 1:
        number, index = divmod(number, len(_ALPHABET))
        body += _ALPHABET[index]
    return body + _check_sign(body)


def is_well_formed(code: str) -> bool:
    """Returns whether some exam could have this code. If not, it was mistyped."""
    return len(code) == LENGTH and set(code) <= set(_ALPHABET) and code[-1] == _check_sign(code[:-1])


def _check_sign(body: str) -> str:
    total = sum(weight * _ALPHABET.index(sign) for weight, sign in enumerate(body, start=2))
    return _ALPHABET[-total % len(_ALPHABET)]
