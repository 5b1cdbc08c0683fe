import pytest

from examgen.text.markdown import parse, plain_text
from examgen.text.math.macros import NO_MACROS
from examgen.text.math.text_mode import as_markdown


@pytest.mark.parametrize(
    ("latex", "markdown"),
    [
        (r"\textbf{Ridge $w^*$} and {\em not \texttt{l\_1}}", "**Ridge $w^*$** and *not `l_1`*"),
        (r"\emph{H\"ohe}~1--3, ``so''\ldots", "*Höhe*\u00a01–3, “so”…"),
        ("\\noindent A\\\\\nB\n% gone\nC, 5\\%", "A\\\nB\nC, 5%"),
        (r"\verb|a_b| and \href{https://example.org/~a}{this}", "`a_b` and [this](https://example.org/~a)"),
        (
            "Do:\n\\begin{enumerate}[(a)]\n    \\item A\n    \\begin{itemize}\\item[x] B\\end{itemize}\n"
            "    \\item C\n\\end{enumerate}\nNow.",
            "Do:\n\n1. A\n\n   - **x** B\n2. C\n\nNow.",
        ),
        (
            r"\begin{center}\begin{tabular}{l|r}\hline $x$ & y \\"
            r" \hline $|a|$ & 2 \\ \hline\end{tabular}\end{center}",
            "| $x$ | y |\n| :-- | --: |\n| $|a|$ | 2 |",
        ),
        (
            r"\begin{equation}\label{j} J = 1 \end{equation} By \eqref{j}",
            r"$$J = 1 \qquad \text{(1)}$$ By (1)",
        ),
        (
            r"\begin{align*} a &= \begin{matrix} 1 \\ 2 \end{matrix} \\ &= 3 \end{align*}",
            r"$$\begin{aligned} a &= \begin{matrix} 1 \\ 2 \end{matrix} \\ &= 3 \end{aligned}$$",
        ),
    ],
)
def test_latex_reads_as_this_markdown(latex, markdown):
    assert parse(as_markdown(NO_MACROS.with_texts([latex]).expand(latex))) == parse(markdown)


@pytest.mark.parametrize(
    "text", [r"$\textbf{x} \dots$ ~ a--b", "`\\textbf{x}`\n\n```\n\\begin{a}\n\n\n```", r"C:\\textbf ~5"]
)
def test_other_text_stays(text):
    assert as_markdown(text) == text


def test_a_label_in_a_plain_display_prints_its_number():
    text = r"$$\label{c} c = 0$$"
    assert plain_text(parse(as_markdown(NO_MACROS.with_texts([text]).expand(text)))).split() == [
        "c",
        "=",
        "0",
        "(1)",
    ]
