"""Papers and solutions as Word documents, with equations and tables that can be edited."""

from pathlib import Path

from examgen.progress import Progress
from examgen.record.exam import Exam
from examgen.record.folder import HANDOUT, STAFF
from examgen.render.formats.docx.equations import Equations
from examgen.render.formats.docx.writer import PAGE_SIZES, WordWriter, with_directions
from examgen.render.reports.key import write_key_csv
from examgen.render.shared.archive import write_archive
from examgen.render.shared.environment import environment, render_template
from examgen.render.shared.papers import notes_on_sheets, template_names
from examgen.render.shared.render_options import RenderOptions

_BODY = "word/document.xml"
_TEMPLATES = {
    "[Content_Types].xml": "content-types.xml",
    "_rels/.rels": "package.xml",
    "word/_rels/document.xml.rels": "relationships.xml",
    "word/styles.xml": "styles.xml",
    "word/settings.xml": "settings.xml",
    "word/footer.xml": "footer.xml",
}


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    equations = Equations()
    writer = WordWriter(exam, options, equations)
    env = environment("xml", options.templates)
    env.filters |= {"prose": writer.prose, "option": writer.option, "line": writer.line, "run": writer.run}
    env.globals |= template_names(exam) | {"logo": writer.logo, "page": PAGE_SIZES[exam.settings.paper]}
    documents = []
    for solved, place in ((False, HANDOUT / "papers"), (True, STAFF / "solutions")):
        for variant in exam.variants:
            writer.start_document()
            body = render_template(env, "docx/paper.xml", variant=variant, solved=solved)
            documents.append((place / f"{variant.code}.docx", variant, body, writer.pictures))
    equations.convert()
    for done, (path, variant, body, pictures) in enumerate(documents, start=1):
        files: dict[str, str | bytes] = {
            name: with_directions(
                render_template(env, f"docx/{template}", variant=variant, pictures=list(pictures))
            )
            for name, template in _TEMPLATES.items()
        }
        files[_BODY] = equations.put_into(with_directions(body))
        write_archive(folder / path, files | {f"word/media/{name}": data for name, data in pictures.items()})
        progress("Papers and solutions (.docx)", done, len(documents))
    write_key_csv(exam, folder)
    return notes_on_sheets(exam)
