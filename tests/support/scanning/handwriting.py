"""What students write on an answer sheet besides marks: letters, and strokes that cancel a fill."""

import numpy as np
from support.scanning.scans import Hand, Truth, cross


def _bow(top, bottom, depth, left=-0.3):
    turn = np.linspace(0, np.pi, 12)
    return np.column_stack(
        [left + depth * np.sin(turn) ** 0.6, top + (bottom - top) * (1 - np.cos(turn)) / 2]
    )


_STEM = [(-0.3, -0.5), (-0.3, 0.5)]
_ARC = np.linspace(0.8, 2 * np.pi - 0.8, 20)
_LETTERS = {
    "A": [[(-0.38, 0.5), (0, -0.5), (0.38, 0.5)], [(-0.25, 0.15), (0.25, 0.15)]],
    "B": [_STEM, _bow(-0.5, -0.03, 0.52), _bow(-0.03, 0.5, 0.62)],
    "C": [np.column_stack([0.42 * np.cos(_ARC), 0.5 * np.sin(_ARC)])],
    "D": [_STEM, _bow(-0.5, 0.5, 0.68)],
    "E": [[(0.3, -0.5), *_STEM, (0.3, 0.5)], [(-0.3, 0), (0.22, 0)]],
}


def letter(name, rng, height=3.2):
    """Returns the strokes of a capital letter, slanted and a little uneven."""
    slant = np.array([[rng.uniform(0.85, 1.15), 0], [rng.uniform(-0.25, 0.1), 1]])
    shift = rng.normal(0, 0.15, 2)
    return [height * np.array(stroke) @ slant + shift + rng.normal(0, 0.06, 2) for stroke in _LETTERS[name]]


def slash(rng, reach=3.5):
    """Returns a slightly bent stroke through a bubble, which ends `reach` from its centre on each side."""
    angle = rng.uniform(0.5, 1.2) * rng.choice([-1, 1])
    along = np.linspace(-1, 1, 9)[:, None]
    across = rng.normal(0, 0.25) + rng.normal(0, 0.15) * along**2
    return [reach * along * (np.cos(angle), np.sin(angle)) + across * (-np.sin(angle), np.cos(angle))]


def fill_in_untidily(page, fields, rng, family):
    """Marks the items with options, often in light pencil. One in five gets a letter or is struck out."""
    darkness = rng.uniform(0.3, 0.5) if rng.random() < 0.5 else None
    hand, truth = Hand(rng, family, darkness=darkness), Truth()
    for field in (each for each in fields if each.take_back):
        bubble, name = field.bubbles[rng.integers(len(field.bubbles))], rng.choice(list(_LETTERS))
        kind = "light pencil" if darkness else "ordinary"
        if rng.random() < 0.2:
            kind = str(rng.choice(["letter", "beside", "struck out"][: 2 + (hand.shape == "fill")]))
        if kind == "letter":
            hand.write(page, bubble, letter(name, rng, rng.uniform(2.6, 4)))
        elif kind == "beside":
            margin = field.box.left - 3 if field.box.left < 30 else field.box.right + 3
            at = margin - bubble.x, 0
            hand.write(page, bubble, letter(name, rng, rng.uniform(3, 5)), at)
        else:
            hand.mark(page, bubble)
        if kind == "struck out":
            strokes = slash(rng, rng.uniform(3.2, 4.5)) if rng.random() < 0.5 else cross(rng.uniform(2.2, 3))
            hand.write(page, bubble, strokes)
        truth.cells[field.column] = bubble.value if kind in ("light pencil", "ordinary") else "?"
        truth.kinds[field.column] = kind
    return truth
