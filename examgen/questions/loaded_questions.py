"""The questions that one run has loaded."""

from pathlib import Path

from examgen.errors import ExamgenError, suggest
from examgen.files.names import as_stored, path_from
from examgen.files.used_files import note_use
from examgen.files.yaml_files import YamlFile
from examgen.questions.bank import SUFFIXES, Bank
from examgen.questions.loading import load_question
from examgen.questions.template import Template


class LoadedQuestions:
    """Loads each question once, from a bank or from a file."""

    def __init__(self, bank: Bank, exam_macros: str = "") -> None:
        self.bank, self.exam_macros = bank, exam_macros
        self._loaded: dict[Path, Template] = {}

    @property
    def templates(self) -> list[Template]:
        return list(self._loaded.values())

    def template(self, name: str, folder: Path | None = None) -> Template:
        """Returns the question with this id, or in the file at this path from `folder`."""
        if not name.lower().endswith(SUFFIXES):
            return self.load(self.bank.path(name), as_stored(name, self.bank.paths))
        name = name.replace("\\", "/")
        path = path_from(folder or Path(), name)
        note_use(path)
        if not path.is_file():
            near = (each.relative_to(folder or "").as_posix() for each in path.parent.glob("*.y*ml"))
            raise ExamgenError(
                f"there is no file '{name}'", "" if Path(name).is_absolute() else suggest(name, near)
            )
        return self.load(path, Path(name).with_suffix("").as_posix() if folder else path.stem)

    def load(self, source: Path | YamlFile, id: str) -> Template:
        path = (source.path if isinstance(source, YamlFile) else source).resolve()
        if path not in self._loaded:
            # Ids must differ, since they decide the draws and name the questions in corrections.
            taken = {template.id for template in self._loaded.values()}
            for folder in path.parents:
                if id not in taken:
                    break
                id = f"{folder.name}/{id}"
            self._loaded[path] = load_question(source, id, self.exam_macros)
        return self._loaded[path]
