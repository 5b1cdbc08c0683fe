"""Little readers of Moodle XML and Canvas packages, which mark answers by the platforms' own rules."""

import re
from dataclasses import dataclass
from html import unescape
from xml.etree import ElementTree
from zipfile import ZipFile

_GAP = re.compile(r"\{(\d+):(NUMERICAL|SHORTANSWER|MCV|MCH|MR):(.*?)(?<!\\)\}", re.DOTALL)


def shown(html):
    """The text that a browser shows."""
    return unescape(re.sub("<[^>]*>", "", html or ""))


@dataclass
class Field:
    """Where one answer goes. Each of `answers` is (text, share, feedback, tolerance)."""

    kind: str
    weight: float
    answers: list

    def share(self, response):
        if self.kind == "text":
            return next((share for text, share, *_ in self.answers if _fits(text, response)), 0)
        if self.kind == "number":
            near = (s for text, s, _, limit in self.answers if abs(float(text) - response) <= limit + 1e-12)
            return next(near, 0)
        total = sum(self.answers[ord(letter) - ord("A")][1] for letter in response)
        return min(1, max(0, total)) if self.kind == "several" else total


def _fits(pattern, response):
    """Moodle's short answer: * stands for anything, unless a backslash is before it."""
    pieces = (re.escape(piece.replace("\\*", "*")) for piece in re.split(r"(?<!\\)\*", pattern))
    return bool(re.fullmatch(".*".join(pieces), response.strip(), re.IGNORECASE))


class MoodleQuestion:
    def __init__(self, element):
        self.element = element
        self.type = element.get("type")
        self.name = element.findtext("name/text")
        self.text = element.findtext("questiontext/text")
        self.solution = element.findtext("generalfeedback/text")
        self.fields = (
            [_gap(*gap) for gap in _GAP.findall(self.text)] if self.type == "cloze" else [self._field()]
        )
        self.points = sum(field.weight for field in self.fields)

    def _field(self):
        kind = "several" if self.element.findtext("single") == "false" else "one"
        answers = [
            (
                each.findtext("text"),
                float(each.get("fraction")) / 100,
                each.findtext("feedback/text"),
                float(each.findtext("tolerance", "0")),
            )
            for each in self.element.iterfind("answer")
        ]
        points = float(self.element.findtext("defaultgrade"))
        return Field({"numerical": "number", "shortanswer": "text"}.get(self.type, kind), points, answers)

    def score(self, *responses):
        return round(sum(f.weight * f.share(each) for f, each in zip(self.fields, responses, strict=True)), 5)


def _gap(weight, kind, alternatives):
    answers = []
    for alternative in alternatives.split("~"):
        right, percent, rest = re.fullmatch(r"(?:(=)|%(-?[\d.]+)%)?(.*)", alternative, re.DOTALL).groups()
        text, feedback = (unescape(each).replace("\\}", "}").replace("\\#", "#") for each in _two(rest))
        text, tolerance = text.split(":") if kind == "NUMERICAL" else (text, 0)
        answers.append((text, 1 if right else float(percent or 0) / 100, feedback, float(tolerance)))
    return Field(
        {"NUMERICAL": "number", "SHORTANSWER": "text", "MCV": "one", "MCH": "one", "MR": "several"}[kind],
        int(weight),
        answers,
    )


def _two(alternative):
    return [*re.split(r"(?<![\\&])(?<!&amp;)#", alternative, maxsplit=1), ""][:2]


def read_moodle(folder):
    """The questions, by their category's path."""
    categories = {}
    for element in ElementTree.parse(folder / "staff/moodle.xml").getroot():
        if element.get("type") == "category":
            questions = categories.setdefault(element.findtext("category/text"), [])
        else:
            questions.append(MoodleQuestion(element))
    return categories


class CanvasItem:
    def __init__(self, element):
        self.element = element
        self.facts = {label.text: entry.text for label, entry in element.iterfind(".//{*}qtimetadatafield")}
        self.text = element.findtext("{*}presentation/{*}material/{*}mattext")
        labels = element.findall(".//{*}render_choice/{*}response_label")
        self.options = [label.findtext(".//{*}mattext") for label in labels]
        self._idents = dict(zip("ABCDEFGH", (label.get("ident") for label in labels), strict=False))

    def respond(self, response):
        """Whether it is right, and the feedback that it gets."""
        # Canvas takes a short answer's conditions as alternatives.
        is_typed = self.facts["question_type"] == "short_answer_question"
        joined = any if is_typed else all
        if is_typed:
            keys = (each.text for each in self.element.iterfind(".//{*}varequal"))
            response = {key for key in keys if key.lower() == response.strip().lower()}
        elif isinstance(response, str):
            response = {self._idents[letter] for letter in response}
        right, feedback = False, ""
        for rule in self.element.iterfind(".//{*}respcondition"):
            if joined(_holds(condition, response) for condition in rule.find("{*}conditionvar")):
                right |= rule.findtext("{*}setvar") == "100"
                for link in rule.iterfind("{*}displayfeedback"):
                    feedback += self.element.findtext(
                        f"{{*}}itemfeedback[@ident='{link.get('linkrefid')}']//{{*}}mattext"
                    )
                if rule.get("continue") == "No":
                    break
        return right, shown(feedback)


def _holds(condition, response):
    match condition.tag.partition("}")[2]:
        case "varequal":
            return condition.text in response
        case "vargte":
            return response >= float(condition.text)
        case "varlte":
            return response <= float(condition.text)
        case "not":
            return not _holds(condition[0], response)
    return all(_holds(each, response) for each in condition)


def read_canvas(folder):
    """Each group's points and items."""
    with ZipFile(folder / "staff/canvas.zip") as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        quiz = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
        root = ElementTree.fromstring(package.read(quiz))
    return [
        (
            float(group.findtext(".//{*}points_per_item")),
            [CanvasItem(each) for each in group.iterfind("{*}item")],
        )
        for group in root.iterfind(".//{*}section/{*}section")
    ]
