"""The zip file in which Canvas exports quizzes. Nothing is unpacked to disk."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from examgen import limits
from examgen.errors import ExamgenError
from examgen.importing.formats import WHAT_IS_READ
from examgen.importing.items import Group, Item, Rich
from examgen.importing.readers import qti, xml_files

_FULL_COPIES = "non_cc_assessments/"


def read(path: Path) -> Iterator[Item]:
    files = _members(path)
    quizzes = {}
    # A course export holds each quiz twice. The copy that has all types of question is read last, and stays.
    for name in sorted(files, key=lambda name: _FULL_COPIES in name):
        if name.lower().endswith((".xml", ".qti")) and b"<questestinterop" in files[name][:4096]:
            root = xml_files.parse(files[name])
            if root.find(".//item") is not None or root.find(".//sourcebank_ref") is not None:
                quizzes[root[0].get("ident") or name] = root
    if not quizzes:
        raise ExamgenError("this zip file holds no quiz in QTI 1.2", WHAT_IS_READ)
    for ident, root in quizzes.items():
        meta = files.get(f"{ident}/assessment_meta.xml")
        settings = xml_files.parse(meta) if meta else root
        if description := xml_files.text_at(settings, "description"):
            title = xml_files.text_at(settings, "title")
            reason = "it is the quiz's description, which asks nothing"
            yield Item(title, Group(), Rich(description), left_out=reason)
        yield from qti.read(root, files, shuffle=xml_files.text_at(settings, "shuffle_answers") != "false")


def _members(path: Path) -> dict[str, bytes]:
    """Returns the files by their paths from the manifest's folder."""
    try:
        with ZipFile(path) as archive:
            members = [each for each in archive.infolist() if not each.filename.startswith("__MACOSX/")]
            _require_bounded(members)
            # Without a size, `read` would unpack all of a member that is larger than it says.
            files = {
                each.filename.replace("\\", "/"): archive.open(each).read(each.file_size) for each in members
            }
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ExamgenError(f"this zip file cannot be read: {error}", "Export it again.") from None
    manifest = min((name for name in files if name.endswith("imsmanifest.xml")), key=len, default="")
    top = manifest.removesuffix("imsmanifest.xml")
    return {name.removeprefix(top): content for name, content in files.items()}


def _require_bounded(members: list[ZipInfo]) -> None:
    fix = "Export one quiz at a time."
    if len(members) > limits.IMPORT_ZIP_MEMBERS:
        raise ExamgenError(f"the zip file holds more than {limits.IMPORT_ZIP_MEMBERS:,} files", fix)
    if sum(each.file_size for each in members) > limits.IMPORT_BYTES:
        raise ExamgenError(f"unpacked, the file is larger than {limits.IMPORT_BYTES // 10**6} MB", fix)
    if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
        raise ExamgenError("this zip file is packed by an unusual method", "Import it as Canvas wrote it.")
