import pypdfium2

import examgen


def test_a_wide_list_of_equations_is_broken_between_them(write, tmp_path):
    formula = r", \quad ".join(f"{name} = 1111111 + 2222222" for name in "abcdefg")
    question = write(f"type: open\nmodel_answer: So.\ntext: '$${formula}$$'")
    examgen.make(question, out=tmp_path / "exam")
    text = pypdfium2.PdfDocument(tmp_path / "exam/handout/exam.pdf")[0].get_textpage().get_text_range()
    lines = [line for line in text.splitlines() if "1111111" in line]
    assert len(lines) > 1
    assert all(line.rstrip(", ").endswith("2222222") and not line.lstrip().startswith("=") for line in lines)
