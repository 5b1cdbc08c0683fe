"""Papers and solutions as Word documents, with equations and tables that can be edited."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from examgen.parallel import cores
from examgen.progress import Progress
from examgen.record.exam import Exam, Variant
from examgen.render.formats.docx.equations import Formula, as_equations, find_pandoc, with_equations
from examgen.render.formats.docx.writer import PAGE_SIZES, Picture, WordWriter, with_directions
from examgen.render.reports.key import write_key_csv
from examgen.render.shared.archive import write_archive
from examgen.render.shared.environment import environment, render_template
from examgen.render.shared.papers import PLACES, notes_on_sheets, template_names
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.sharing import write_in_parallel

_BODY = "word/document.xml"
_TEMPLATES = {
    "[Content_Types].xml": "content-types.xml",
    "_rels/.rels": "package.xml",
    "word/_rels/document.xml.rels": "relationships.xml",
    "word/styles.xml": "styles.xml",
    "word/settings.xml": "settings.xml",
    "word/footer.xml": "footer.xml",
}


class _Draft(NamedTuple):
    """A document whose equations and pictures are still to be converted."""

    files: dict[str, str]
    formulas: list[Formula]
    pictures: dict[str, Picture]


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    pandoc = find_pandoc()
    drafts: dict[Path, _Draft] = {}
    for done, written in enumerate(write_in_parallel(_Drafter, exam, options, exam.variants), start=1):
        drafts |= written
        progress("Papers and solutions (.docx)", done, len(exam.variants))
    equations = as_equations((each for draft in drafts.values() for each in draft.formulas), pandoc)
    pictures = list({each for draft in drafts.values() for each in draft.pictures.values()})

    def save(path: Path) -> None:
        draft = drafts[path]
        body = with_equations(draft.files[_BODY], [equations[each] for each in draft.formulas])
        media = {f"word/media/{name}": bitmaps[each] for name, each in draft.pictures.items()}
        write_archive(folder / path, {**draft.files, _BODY: body, **media})

    # Typst and zlib let other threads run.
    with ThreadPoolExecutor(cores()) as threads:
        bitmaps = dict(zip(pictures, threads.map(Picture.bitmap, pictures), strict=True))
        list(threads.map(save, drafts))
    write_key_csv(exam, folder)
    return notes_on_sheets(exam)


class _Drafter:
    def __init__(self, exam: Exam, options: RenderOptions) -> None:
        self._writer = writer = WordWriter(exam, options)
        self._env = env = environment("xml", options.templates)
        env.filters |= {
            "prose": writer.prose,
            "option": writer.option,
            "line": writer.line,
            "run": writer.run,
        }
        env.globals |= template_names(exam) | {"logo": writer.logo, "page": PAGE_SIZES[exam.settings.paper]}

    def __call__(self, variant: Variant) -> dict[Path, _Draft]:
        """Returns the drafts of a paper and its solution, by their paths in the exam's folder."""
        name = f"{variant.code}.docx"
        return {place / name: self._draft(variant, solved=solved) for solved, place in PLACES.items()}

    def _draft(self, variant: Variant, *, solved: bool) -> _Draft:
        self._writer.start_document()
        body = self._fill("paper.xml", variant=variant, solved=solved)
        pictures = self._writer.pictures
        files = {
            name: self._fill(template, variant=variant, pictures=list(pictures))
            for name, template in _TEMPLATES.items()
        }
        return _Draft(files | {_BODY: body}, self._writer.formulas, pictures)

    def _fill(self, template: str, **context: object) -> str:
        return with_directions(render_template(self._env, f"docx/{template}", **context))
