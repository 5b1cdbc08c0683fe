import pytest

from examgen import solve


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("$2 << n >>$", r"$2 \cdot 12$"),
        ("$2<< 1/3 >>$", r"$2 \cdot \frac{1}{3}$"),
        (r"$w_{1<< n >>} \log_2 << n >>$", r"$w_{112} \log_2 12$"),
        (r"$\frac<< n >><< n >>$", r"$\frac{12}{12}$"),
        (r"$\begin{pmatrix} << -n >> \end{pmatrix}$", r"$\begin{pmatrix} {-12} \end{pmatrix}$"),
        (r"$x ≤ << -n >>$", "$x ≤ -12$"),
        (r"\(x^<< n >>\) \[1\] `\(x\)` \[y = 2\]", r"$x^{12}$ \[1\] `\(x\)` $$y = 2$$"),
        ("<< 123456789.123 >> << 0.123456789012 >>", "123456789.123 0.123456789012"),
        ("$10 (n=5) and $x^<< n >>$", "$10 (n=5) and $x^{12}$"),
        ("<% raw %>`1 << 3`<% endraw %>", "`1 << 3`"),
    ],
)
def test_values_print_as_they_are_solved(write, text, printed):
    assert solve(write(f"given: {{n: 12}}\nanswer: n\ntext: |\n  {text}")).question.text == printed


@pytest.mark.parametrize(
    ("cell", "printed"),
    [
        ('markup("$x_1$")', "$x_1$"),
        ('"$x_1$"', r"\$x\_1\$"),
        ('markup("$x^") ~ n ~ markup("$")', "$x^{12}$"),
        ('markup("*a* | $P(a | b)$")', r"*a* \| $P(a | b)$"),
    ],
)
def test_only_markup_is_read_in_a_table_cell(write, cell, printed):
    file = write(f'given: {{n: 12}}\nanswer: n\ntext: |\n  << n >> << table({{"A": [{cell}]}}) >>')
    assert solve(file).question.text.endswith(f"| {printed} |")
