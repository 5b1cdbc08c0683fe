import pytest
from support.commands import problems_of
from support.one_question import OneQuestion
from support.questions import parts_of, with_text

GRAPH = "solver: d-separation\ngiven: {parents: {A: [], B: [], C: [A, B], D: [C]}, pair: [A, D]}\n"
BLANKET = GRAPH + "answer: markov_blanket\n"  # A's child is C, whose other parent is B.
CLUSTERS = "solver: hierarchical-clustering\ngiven: {X: [0, 1, 10, 11, 12], linkage: single, clusters: 2}\n"
BASKETS = "solver: association-rules\ngiven: {transactions: ['x, y', 'x, y', 'z'], min_support: 0.5}\n"
ITEMSETS = BASKETS + "answer: frequent_itemsets\n"
OWN = "given: {names: [wind, age, size]}\nanswer: names[:2]\n"


def listing(question, options):
    return f"{question}shuffle: false\noptions: [{options}, None of the above]"


@pytest.mark.parametrize(
    ("question", "options", "key"),
    [
        (BLANKET, "[C, B], [C, D]", "A"),
        (BLANKET, "[C], [C, D]", "C"),
        (GRAPH + "steps: {near: markov_blanket}\nanswer: near\n", "[C, B]", "A"),
        (GRAPH + "answer: open_path\n", "[D, C, A], [A, C, D]", "B"),
        (GRAPH + "answer: open_path\n", "[D, C, A]", "B"),
        (GRAPH + "answer: open_paths[0]\n", "[D, C, A]", "B"),
        (CLUSTERS + "answer: members\n", "[[0, 2], [1, 3, 4]], [[4, 2, 3], [1, 0]]", "B"),
        (CLUSTERS + "answer: members[1]\n", "[4, 2, 3]", "A"),
        (CLUSTERS + "answer: members[1] + 1\n", "[4, 2, 3], [5, 4, 3]", "B"),
        (CLUSTERS + "answer: assignments\n", "[1, 1, 1, 0, 0]", "B"),
        (ITEMSETS, "[[x], [y]], [[y, x], [y], [x]]", "B"),
        (ITEMSETS + "type: multi\n", "[x], [z], [y, x], [x, z]", "AC"),
        ("type: multi\nanswer: [[1, 2], [3, 4]]\nordered: true\n", "[1, 2], [4, 3], [1]", "A"),
        (OWN + "ordered: false\n", "[age, wind]", "A"),
        (OWN + "ordered: true\n", "[age, wind]", "B"),
        (OWN, "[age, wind], [wind, age]", "B"),
        ("answer: [2, 1]\n", "[1, 2]", "B"),
        ("answer: [0.3, 0.7]\n", "[0.7, 0.3]", "B"),
        ("answer: [2/3, 10, 9]\nordered: false\n", "[9, 0.67, 10]", "A"),
    ],
)
def test_order_counts_only_in_a_sequence(write, question, options, key):
    (part,) = parts_of(write, listing(question, options), 1)
    assert "".join(option.label for option in part.options if option.correct) == key


@pytest.mark.parametrize(
    ("question", "options", "words"),
    [
        (OWN, "[age, wind]", "in another order"),
        ("answer: [0, 2, 3]\n", "[3, 0, 2]", "in another order"),
        ("answer: '[[0, 1], [2]]'\n", "[[2], [0, 1]]", "in another order"),
        (BLANKET, "[B, C], [C, B]", "are equal"),
        (ITEMSETS + "type: multi\n", "x, 'x, y'", "may mean the answer"),
    ],
)
def test_an_unclear_list_is_refused(write, question, options, words):
    assert words in problems_of(parts_of, write, listing(question, options), 1)[0][1]


def test_a_drawn_ranking_is_no_set(write):
    ranking = "draw:\n  names: shuffle(['a', 'b', 'c'])\nanswer: names\n"
    for part in parts_of(write, listing(ranking, "[a, b, c]")):
        assert part.options[0].correct == (part.answer == ["a", "b", "c"])


@pytest.mark.parametrize(
    "question",
    [CLUSTERS + "answer: members[1]\n", "answer: [1, 2, 3]\n", "answer: [1, 2, 3]\nordered: false\n"],
)
def test_no_generated_option_reorders_a_fixed_set(write, question):
    for part in parts_of(write, question + "options: 3", 40):
        same = [option for option in part.options if sorted(option.literal) == sorted(part.answer)]
        assert [option.correct for option in same] == [True]


def test_a_repair_finds_the_set_in_any_order(tmp_path):
    text = with_text(listing("answer: [1, 2]\nordered: false\n", "[2, 1], [3, 1]"))
    made = OneQuestion(tmp_path, text)
    repair = made.repair(text.replace("[1, 2]", "[1, 3]"))
    assert made.marks("A", "B", "C", corrections=repair) == [(0,), (1,), (0,)]
