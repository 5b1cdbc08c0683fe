"""Decision trees: tests in boxes, outcomes in shaded ovals."""

from examgen.record.figures import Tree, TreeNode
from examgen.render.figures.svg import CLEARING, EDGE, LABEL, SMALL, Box, Canvas, Pen, Point, label_box
from examgen.render.shared.captions import Captions

_TEST, _LEAF = Pen(4, 0.9, fill="#fff"), Pen(4, 0.9, fill="#e6e6e6")
_HEIGHT, _GAP = 20, 10
_LABEL_AT = 0.55
"""How far along its edge a branch's label stands."""


def draw_tree(tree: Tree, captions: Captions) -> Canvas:
    canvas = Canvas()

    def own_width(node: TreeNode) -> float:
        return max(label_box(captions.label(node.label), LABEL).width + (10 if node.children else 16), 24)

    def arranged(node: TreeNode) -> tuple[list[float], float, float]:
        """Returns the children's offsets, and how far the subtree reaches to the left and right."""
        places: list[float] = []
        left = right = last_label = 0.0
        for child in node.children:
            _, to_left, to_right = layout[id(child)] = arranged(child)
            label = label_box(captions.label(child.branch), SMALL).width / 2 + 3
            if places:
                places.append(
                    max(right + _GAP + to_left, places[-1] + max(46, (last_label + label) / _LABEL_AT))
                )
            else:
                places, left = [0.0], max(to_left, label)
            right, last_label = places[-1] + max(to_right, label), label
        centre, half = places[-1] / 2 if places else 0, own_width(node) / 2
        return [place - centre for place in places], max(left + centre, half), max(right - centre, half)

    def draw(node: TreeNode, centre: Point) -> None:
        box = Box(centre, own_width(node), _HEIGHT)
        if node.children:
            canvas.rectangle(_TEST, box)
        else:
            canvas.oval(_LEAF, box)
        canvas.text(captions.label(node.label), centre)
        for child, offset in zip(node.children, layout[id(node)][0], strict=True):
            start, end = centre + _HEIGHT / 2 * 1j, centre + Point(offset, level - _HEIGHT / 2)
            canvas.line(EDGE, [start, end])
            canvas.text(
                captions.label(child.branch), start + _LABEL_AT * (end - start), SMALL, backing=CLEARING
            )
            draw(child, centre + Point(offset, level))

    layout: dict[int, tuple[list[float], float, float]] = {}
    layout[id(tree.root)] = arranged(tree.root)
    widest_fan = max(places[-1] if len(places) > 2 else 0 for places, _, _ in layout.values())
    level = _HEIGHT + min(max(34, widest_fan / 2.5), 60)
    draw(tree.root, 0j)
    return canvas
