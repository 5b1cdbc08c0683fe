import pytest
from support.commands import problems_of
from support.questions import keys_of, parts_of, statements

from examgen import generate, make


def pool(kind, size, show=""):
    options = "".join(f"  - {{text: Claim {n} holds., correct: {n % 3 == 0}}}\n" for n in range(size))
    return f"text: Judge.\ntype: {kind}\n{show}\noptions:\n{options}"


def shown(question):
    return {option.statement for option in question.parts[0].options}


@pytest.mark.parametrize(
    ("kind", "size", "show"), [("true-false", 3, ""), ("choice", 9, "show: 3"), ("multi", 18, "show: 3")]
)
def test_resits_repeat_no_statement_while_unseen_ones_remain(write, tmp_path, kind, size, show):
    file = write(pool(kind, size, show))
    roster = write("id,name\n" + "".join(f"{n},S{n}\n" for n in range(1, 21)), "class.csv")
    sittings = []
    for number in range(2 if kind == "multi" else 3):
        earlier = [made.folder for made in sittings]
        out = tmp_path / str(number)
        sittings.append(
            make(file, roster=roster, spares=0, seed=1, formats="json", out=out, resit_of=earlier)
        )
    for papers in zip(*(made.exam.variants for made in sittings), strict=True):
        met = [statement for paper in papers for statement in shown(paper.questions[0])]
        assert len(met) == len(set(met))


def test_a_paper_repeats_no_statement_while_unseen_ones_remain(write):
    for paper in generate(write(pool("true-false", 6)), questions=6, n=5, seed=1).variants:
        assert len(set().union(*map(shown, paper.questions))) == 6


def listed(last, *, holds=(False, False, False), extra=""):
    firsts = zip(("More data", "A penalty", "A deep tree"), holds, strict=True)
    options = "".join(f"  - {{text: {text}, correct: {correct}}}\n" for text, correct in firsts)
    return f"text: Which?\n{extra}\noptions:\n{options}  - {{text: '{last}', correct: true}}\n"


def orders(file):
    papers = generate(file, n=8, seed=1).variants
    return {tuple(option.text for option in paper.parts[0].options) for paper in papers}


@pytest.mark.parametrize(
    "text",
    [
        *("Both A and B", "A and C", "A, B and C", "A & B only", "(a) and (b)", "a) or c)", "Both a and b."),
        *("Neither A nor B", "**A** and **B**", "Both $A$ and $B$", "Only B", "All except C", "A + B"),
        *("Options A and B are correct", "As option B, but with dropout", "Same as A, but slower"),
        *("Neither of the above", "Both of the above", "Any of the above", "Both", "The first two"),
        *(
            "Two of the above are true",
            "The previous answer, with dropout",
            "Both 1 and 2",
            "Answers 1 and 3",
        ),
        *("Sowohl A als auch B", "Keine der oben genannten", "A et B", "Todas las anteriores", "A 和 B 都对"),
    ],
)
def test_options_that_name_others_keep_their_order(write, text):
    assert orders(write(listed(text))) == {("More data", "A penalty", "A deep tree", text)}


@pytest.mark.parametrize(
    "text", ["A wider net", "$A$ is independent of $B$", "Points above the line", "None of the above", "B"]
)
def test_other_options_are_shuffled(write, text):
    assert len(orders(write(listed(text)))) > 1


def test_listed_values_and_options_that_a_solution_cites_keep_their_order(write):
    assert len(orders(write("text: x\nanswer: 2\noptions: [1, 2, 3, Both A and B]"))) == 1
    assert len(orders(write(listed("Dropout", extra="solution: Option D is right.")))) == 1
    assert len(orders(write(listed("$A$ and $B$", extra="shuffle: true")))) > 1


@pytest.mark.parametrize("text", ["Both A and B", "(a) and (b)", "Both", "The first two are correct"])
def test_an_option_that_names_the_true_ones_is_the_only_key(write, text):
    (paper,) = generate(write(listed(text, holds=(True, True, False))), seed=1).variants
    assert (paper.parts[0].key, len(paper.parts[0].options)) == ("D", 4)
    ((_, message),) = problems_of(generate, write(listed(text, holds=(True, True, True))))
    assert "several options are right" in message


def test_a_list_that_names_its_options_cannot_be_thinned_out(write):
    ((line, message),) = problems_of(generate, write(listed("Both A and B", extra="show: 3")))
    assert (line, "all must be shown" in message) == (2, True)


def test_statements_that_are_one_number_are_refused(write):
    text = statements(("0.5", "true"), ("1/2", "false"))
    assert "read the same" in problems_of(parts_of, write, text)[0][1]


def test_none_of_the_above_stays_last_and_is_not_a_false_statement_to_find(write):
    text = statements(("None of the above", "false"), ("a", "true"), ("b", "true"), ("c", "false"))
    for part in parts_of(write, "find: false\n" + text):
        assert (keys_of(part), part.options[-1].text) == (["c"], "None of the above")


def test_all_of_the_above_is_the_key_only_over_true_statements(write):
    for part in parts_of(write, statements(("a", "true"), ("b", "true"), ("All of the above", "true"))):
        assert (len(part.options), part.key) == (3, "C")
    text = statements(("a", "true"), ("b", "false"), ("All of the above", "true"))
    assert "do not agree" in problems_of(parts_of, write, text)[0][1]


@pytest.mark.parametrize(
    "text",
    [
        statements(("a", "true"), ("b", "false"), ("c", "false")) + "  - {text: None of the above}",
        "draw:\n  n: choice(['A', 'B', 'C'])\nanswer: n\nnone_of_the_above: true",
    ],
)
def test_the_length_of_the_list_does_not_betray_none_of_the_above(write, text):
    parts = parts_of(write, text, 150)
    assert {len(part.options) for part in parts} == {3}
    assert 30 < sum(part.key == "C" for part in parts) < 70


def test_none_of_the_above_is_never_one_key_of_several(write):
    text = statements(("a", "true"), ("b", "false"), ("None of the above", "true"))
    assert {tuple(keys_of(part)) for part in parts_of(write, "type: multi\n" + text)} == {
        ("None of the above",)
    }


def test_all_of_the_above_is_not_wrong_under_statements_that_all_hold(write):
    truths = {"Red": True, "Blue": True, "Pink": True, "Green": False, "All of the above": False}
    options = "".join(f"- {{text: {text}, correct: {holds}}}\n" for text, holds in truths.items())
    for part in parts_of(write, f"type: multi\nshow: 3\noptions:\n{options}", n=30):
        assert "Green" in [option.text for option in part.options]


def test_two_keys_cannot_both_stay_last(write):
    last = "".join(f"- {{text: {text}, correct: true, last: true}}\n" for text in ("Blue", "Tan"))
    text = f"options:\n- {{text: Red, correct: false}}\n{last}"
    assert "several options are right" in problems_of(parts_of, write, text)[0][1]


def test_all_of_the_above_cannot_be_wrong_if_no_statement_is(write):
    true = "".join(f"- {{text: {text}, correct: true}}\n" for text in ("Blue", "Tan"))
    text = f"options:\n{true}- {{text: All of the above, correct: false}}"
    assert "every statement above it is right" in problems_of(parts_of, write, text)[0][1]
