from support.commands import problems_of

from examgen import solve


def test_an_empty_label_in_a_data_file_is_no_class(write):
    write("x,label\n1,A\n2,\n3,B\n", "data.csv")
    question = write("given:\n  y: {csv: data.csv, column: label}\nanswer: len(unique(y))")
    assert "empty in data row 2" in problems_of(solve, question)[0][1]
