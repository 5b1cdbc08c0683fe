import base64
import io
import random
from html import escape

import pytest
from PIL import Image
from support.importing import answer, import_xml, paper, question

from examgen.importing.items import Rich
from examgen.importing.markup.converter import Converter
from examgen.text import nodes
from examgen.text.markdown import parse, parse_option, plain_text

TRUE = answer("true", 100) + answer("false")


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        (
            r"<p>Is \(a&lt;b_1 * c_2\)?</p><p>\[\frac{1}{2}<br>x\]</p>",
            "Is $a<b_1 * c_2$?\n\n$$\\frac{1}{2} x$$",
        ),
        (r"\(a<b\) and $$x$$", "$a<b$ and $$x$$"),
        ("<b>Note:</b> it is <u>not</u> 5 $ or 6 $", r"**Note:** it is *not* 5 \$ or 6 \$"),
        ("un<b>fair</b>", "unfair"),
        ("x<sup>2</sup> + w<sub>max</sub>", r"x$^{2}$ + w$_{\text{max}}$"),
        ("a<br>b<br><br>c<br>", "a\\\nb\n\nc"),
        ("<ol type='a'><li>one<li><p>two</p></ol>", "(a) one\n\n(b) two"),
        ("a vector<int> if a<b and c>d", "a vector<int> if a<b and c>d"),
        ("<pre>if a:\n    b(\\(x\\))</pre>", "```\nif a:\n    b(\\(x\\))\n```"),
        ("<span style='display:none'>[examgen ABC123 Q1]</span><p>Hi</p>", "Hi"),
        ("<math><mfrac><mi>a</mi><msup><mi>b</mi><mn>2</mn></msup></mfrac></math>", r"$\frac{a}{{b}^{2}}$"),
        ('<img class="equation_image" src="/equation_images/x%255E2" alt="LaTeX: x^2">', "$x^2$"),
        (
            "<table><tr><th>a<th>b<tr><td rowspan=2>1<td>x|y<tr><td>3</table>",
            "| a | b |\n| --- | --- |\n| 1 | x\\|y |\n| | 3 |",
        ),
    ],
)
def test_html_becomes_tidy_markdown(html, markdown):
    converter = Converter()
    assert converter.markdown(Rich(html)) == markdown
    assert converter.notes == []


def test_markdown_and_plain_text_keep_their_meaning():
    markdown = Converter().markdown
    assert markdown(Rich(r"*a* \(x_1 * y_2 * \{z\}\)", "markdown")) == r"*a* $x_1 * y_2 * \{z\}$"
    assert markdown(Rich("<b>*a*</b>\nb", "plain")) == "<b>\\*a\\*</b>\\\nb"


SIGNS = [
    *(
        "<<",
        ">>",
        "<%",
        "%>",
        "<#",
        "#>",
        "<% endraw %>",
        "$",
        "*",
        "**",
        "_",
        "___",
        "`",
        "```",
        "\\",
        "\\frac",
    ),
    *(
        "[",
        "]",
        "(",
        ")",
        "![a](b)",
        "#",
        "-",
        "+",
        "=",
        "1.",
        "2)",
        ">",
        "|",
        "&",
        "&amp;",
        "~~~",
        "---",
        "{",
    ),
    *("}", "<a@b.de>", "'", '"', ": ", "a", "b", "7", "ü", "null", "1e3", " ", " ", " "),
]


@pytest.mark.parametrize("wrapper", ["<p>{}</p>", "<code>{}</code>", "<pre>{}</pre>", "<ul><li>x {}</ul>"])
def test_text_stays_text(tmp_path, wrapper):
    rng = random.Random(wrapper)
    texts = ["".join(rng.choices(SIGNS, k=rng.randint(1, 7))).strip() or "x" for _ in range(60)]
    # As entities, \( and $$ start no formula.
    html = [wrapper.format(escape(text).replace("\\", "&#92;").replace("$", "&#36;")) for text in texts]
    imported = import_xml(
        tmp_path, *(question("multichoice", each, answer(each, 100) + answer("other")) for each in html)
    )
    assert imported.report() == ""
    for text, shown in zip(texts, paper(imported).questions, strict=True):
        expected = (f"- x {text}" if "ul" in wrapper else text).split()
        key = next(option for option in shown.parts[0].options if option.correct)
        assert plain_text(parse(shown.text)).split() == expected
        assert plain_text(parse_option(key.text)).split() == expected


def picture(format):
    Image.new("RGB", (40, 20), "red").save(content := io.BytesIO(), format)
    return base64.b64encode(content.getvalue()).decode()


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF"])
def test_an_image_is_stored_within_the_folder_whatever_its_name(tmp_path, format):
    text = '<img src="@@PLUGINFILE@@/../../my%20plot.x" alt="A &quot;plot&quot;">'
    file = f'<file name="../../my plot.x" path="/" encoding="base64">{picture(format)}</file></questiontext>'
    imported = import_xml(tmp_path, question("truefalse", text, TRUE).replace("</questiontext>", file))
    (shown,) = parse(paper(imported).questions[0].text)
    assert isinstance(shown, nodes.Picture)
    assert shown.alt == "A 'plot'"
    assert len(list(tmp_path.glob("out/questions/files/my-plot-*"))) == 1


@pytest.mark.parametrize(
    ("html", "note"),
    [
        ('<img src="https://example.invalid/a.png">', "https://example.invalid/a.png is not in the export"),
        ('<img src="@@PLUGINFILE@@/gone.png">', "gone.png is not in the export"),
        ('See <video src="a.mp4"></video>', "<video> cannot be printed"),
        ("<del>old</del> new", "struck through"),
        ("a <span style='display: none'>b</span>", "hidden text"),
    ],
)
def test_what_cannot_be_printed_is_listed(tmp_path, html, note):
    (changed,) = import_xml(tmp_path, question("truefalse", html, TRUE)).changed
    assert note in changed.changes[0]
    assert note in changed.file.read_text(encoding="utf-8")


def test_deep_html_is_left_out(tmp_path):
    (left_out,) = import_xml(tmp_path, question("truefalse", "<div>" * 5000 + "x", TRUE)).left_out
    assert "nested" in left_out.left_out


@pytest.mark.parametrize(
    ("text", "is_listed"),
    [(r"Find $\sigma$.", True), ("<p>Find $x$.</p>", True), ("$5 or $6 = cheap", False), (r"\(x^2\)", False)],
)
def test_a_formula_in_single_dollars_is_listed(text, is_listed):
    converter = Converter()
    converter.markdown(Rich(text, "html"))
    assert any("single dollars" in note for note in converter.notes) == is_listed
