"""Parsing XML that came from elsewhere."""

import codecs
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from examgen import limits
from examgen.errors import ExamgenError


def parse(content: bytes) -> Element:
    """Returns the root element. Tags lose their namespaces."""
    if content.count(b"<") > limits.IMPORT_XML_TAGS:
        message = f"the XML has more than {limits.IMPORT_XML_TAGS:,} tags"
        raise ExamgenError(message, "Export one category or quiz at a time.")
    stripped = content.removeprefix(codecs.BOM_UTF8).lstrip()
    try:
        root: Element = ElementTree.fromstring(stripped)
    except DefusedXmlException:
        fix = "Delete its <!DOCTYPE>, or export it again."
        raise ExamgenError("this XML file defines entities, which no export does", fix) from None
    except (ParseError, LookupError, ValueError) as error:
        fix = "Export it again. If you edit it, save it as UTF-8, and write & as &amp; and < as &lt;."
        raise ExamgenError(f"not valid XML: {error}", fix) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def text_at(element: Element, path: str, default: str = "") -> str:
    return (element.findtext(path) or "").strip() or default
