"""Fills in the templates under `templates/pdf/` and compiles them, on all cores."""

import re
from collections.abc import Generator, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any, Self

from typst import TypstError

from examgen.errors import ExamgenError, Place
from examgen.files.replacing import replacing, write_once
from examgen.files.work_folders import temporary_folder
from examgen.parallel import cores, in_batches
from examgen.progress import Progress
from examgen.record.exam import Exam
from examgen.record.figures import Image, Plot
from examgen.render.figures import draw
from examgen.render.figures.convert import in_layers, thinned_for_print
from examgen.render.formats.pdf.compiler import Compiler, MissingGlyphError, TooTallError
from examgen.render.formats.pdf.glyphs import blame_glyph
from examgen.render.formats.pdf.prose import Art, Prose
from examgen.render.formats.pdf.recurring import Recurring
from examgen.render.formats.pdf.right_to_left import RightToLeftProse, in_reading_order
from examgen.render.shared.environment import MEND_OWN, environment, render_template
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.wording import Wording

_SECONDS_A_DOCUMENT = 0.02
_TOO_FEW_FOR_PROCESSES = 7
_TEXT_WIDTH, _FIGURE_HEIGHT = 465, 520
_SMALL_SIZE, _NORMAL_SIZE, _LARGE_SIZE = 10, 11, 18
_WIDEST_LOGO = 170
_STYLE = "style.typ"


@dataclass(frozen=True)
class Job:
    template: str
    """Its name under `templates/pdf/`."""
    context: Mapping[str, object] = field(default_factory=dict)
    tagged: bool = True
    """For screen readers (PDF/UA-1)."""


class Typesetter:
    """In a `with`. Templates see `exam`, `settings`, `wording`, `large` and a job's context."""

    def __init__(self, exam: Exam, options: RenderOptions) -> None:
        self._exam = exam
        self._options = options
        self._size = _LARGE_SIZE if options.large else _NORMAL_SIZE
        self._art: dict[str, Art] = {}
        self._prose = self._prose_at(self._size)
        # Solutions are set smaller than papers, so more fits in a line.
        self._small_prose = self._prose if options.large else self._prose_at(_SMALL_SIZE)
        self._tagged = True
        self._templates = environment(
            "typst", options.templates, prepare=in_reading_order if exam.settings.right_to_left else None
        )
        self._recurring = Recurring(self._templates)
        self._templates.filters.update(
            markdown=lambda text: self._prose[self._tagged].markdown(text),
            restated=lambda text: self._small_prose[self._tagged].restated(text),
            working=lambda text, **how: self._small_prose[self._tagged].working(text, **how),
            option=lambda text: self._prose[self._tagged].option(text),
            columns=lambda options: self._prose[self._tagged].columns(options),
            art=self._figure,
        )
        self._templates.globals.update(
            exam=exam,
            settings=exam.settings,
            wording=Wording(exam.settings),
            large=options.large,
            language=_language(exam.settings.language),
        )

    def _prose_at(self, size: float) -> dict[bool, Prose]:
        """Returns the writers for text of this size, by whether the document is tagged."""
        room = _TEXT_WIDTH / size - 1.5
        writer = RightToLeftProse if self._exam.settings.right_to_left else Prose
        return {tagged: writer(room, self._figure, described=tagged) for tagged in (False, True)}

    def __enter__(self) -> Self:
        self._open = ExitStack()
        self._work_in(self._open.enter_context(temporary_folder()))
        for name, measured in ((_STYLE, False), ("measured-" + _STYLE, True)):
            style = render_template(
                self._templates, f"pdf/{_STYLE}", measured=measured, size=self._size, path=f"/{name}"
            )
            (self._root / name).write_text(style, encoding="utf-8")
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()

    def _work_in(self, root: Path) -> None:
        self._root, self._compiler = root, Compiler(root, self._options.fonts)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker's copy shares the folder. Jobs bring their papers, and our templates read no others."""
        exam = (
            self._exam if self._options.templates else replace(self._exam, variants=self._exam.variants[:1])
        )
        return Typesetter, (exam, self._options), self._root

    def __setstate__(self, root: Path) -> None:
        self._work_in(root)

    def pdf(self, job: Job) -> bytes:
        return self._batch([job])[0]

    def pdfs(self, jobs: Sequence[Job]) -> Generator[bytes, None, None]:
        """Yields the jobs' PDFs in order, made on all cores."""
        if len(jobs) > _TOO_FEW_FOR_PROCESSES:
            yield from in_batches(self._batch, jobs, seconds_each=_SECONDS_A_DOCUMENT, typesets=True)
            return
        # Typst releases the GIL, so it sets one document while this thread writes the source of the next.
        with ThreadPoolExecutor(cores()) as threads:
            yield from threads.map(self._compile, jobs, (self._sources([job])[0] for job in jobs))

    def _batch(self, jobs: Sequence[Job]) -> list[bytes]:
        # Writing all sources first is faster than taking turns with Typst, which empties the CPU's caches.
        return list(map(self._compile, jobs, self._sources(jobs)))

    def write_all(self, jobs: Mapping[Path, Job], stage: str, progress: Progress) -> None:
        for done, (pdf, path) in enumerate(zip(self.pdfs([*jobs.values()]), jobs, strict=True), start=1):
            with replacing(path) as draft:
                draft.write_bytes(pdf)
            progress(stage, done, len(jobs))

    def _sources(self, jobs: Iterable[Job]) -> list[str]:
        sources = []
        for tagged, alike in groupby(jobs, attrgetter("tagged")):
            self._tagged = tagged
            sources += self._recurring.sources([partial(self._rendered, job) for job in alike], kind=tagged)
        return sources

    def _rendered(self, job: Job) -> str:
        return render_template(self._templates, f"pdf/{job.template}", **job.context)

    def _compile(self, job: Job, source: str) -> bytes:
        try:
            try:
                return self._compiler.pdf(f'#import "/{_STYLE}": *\n{source}', tagged=job.tagged)
            except TooTallError:
                # Measuring every question takes time, so it waits until one has proved too tall.
                return self._compiler.pdf(f'#import "/measured-{_STYLE}": *\n{source}', tagged=job.tagged)
        except MissingGlyphError as error:
            raise blame_glyph(error.args[0], self._exam, job.context.get("variant")) from None
        except TypstError as error:
            own = self._options.templates
            raise ExamgenError(
                f"Typst cannot set pdf/{job.template}: {error.message}",
                MEND_OWN if own else "Look at the formulas and images of the questions.",
                Place(own) if own else None,
            ) from error

    def _figure(self, name: str) -> Art:
        if name not in self._art:
            if name not in self._exam.figures:
                raise ExamgenError(
                    f"the exam has no figure '{name}'", 'Show a picture with << image("file") >>.'
                )
            figure = self._exam.figures[name]
            drawing = draw(figure, self._exam.settings, self._options.templates)
            shape = drawing.width / drawing.height
            width = min(drawing.width / _NORMAL_SIZE, shape * _FIGURE_HEIGHT / self._size)
            # The print file holds a copy of each picture for every paper.
            printed = _WIDEST_LOGO if name == self._exam.settings.logo else width * self._size
            layers = (
                [thinned_for_print(drawing, printed).content]
                if isinstance(figure, Image)
                else in_layers(drawing)
            )
            path, *labels = (self._file(layer, drawing.extension) for layer in layers)
            is_empty = isinstance(figure, Plot) and not figure.series
            self._art[name] = Art(path, figure.alt, width, shape, is_empty, *labels)
        return self._art[name]

    def _file(self, content: bytes, extension: str) -> str:
        """Returns the path under which Typst finds the content."""
        file = self._root / f"{sha256(content).hexdigest()}.{extension}"
        write_once(file, content)
        return f"/{file.name}"


def _language(tag: str) -> dict[str, str | None]:
    """Typst takes `pt-BR` as a language and a region."""
    match = re.match(r"([a-z]{2,3})\b(?:.*?-([a-z]{2})\b)?", tag.lower().replace("_", "-"))
    return {"lang": match[1], "region": match[2]} if match else {"lang": "en", "region": None}
