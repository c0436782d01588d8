"""The files of a folder or a zip, one at a time."""

import re
from collections.abc import Callable, Container, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from subjectivity.documents.document import MAX_FILE, check_size, naming
from subjectivity.documents.zips import unpack
from subjectivity.errors import TooLargeError, UserError

MAX_MEMBERS = 200_000  # files in a zip, with those of the zips in it
MAX_UNPACKED = 5_000_000_000  # bytes of them
MAX_NESTING = 3  # zips within each other

OnError = Callable[[str, UserError], None]

_LITTER = re.compile(r"\.(?!\.$)|~\$|~.*\.tmp$|(?:__macosx|thumbs\.db|desktop\.ini|icon\r)$", re.I)
# What browsers, in several languages, call the folder beside a saved page.
_ASSETS = re.compile(
    r"(.+)[._-](?:files?|Dateien|fichiers|archivos|arquivos|ficheiros|bestanden|pliki|dosyalar)"
)


def is_collection(path: Path) -> bool:
    """Whether it is a folder or a zip."""
    return path.is_dir() or path.suffix.lower() == ".zip"


def walk(path: Path, on_error: OnError | None = None) -> Iterator[tuple[Path, str]]:
    """Each file with its name for messages, in order. One from a zip lasts until the next comes.

    A folder, zip or member that cannot be opened raises a `UserError`. With `on_error`, that is
    called with its name and the error, and the walk goes on.
    """
    return _Walk(on_error).files(path, str(path))


@dataclass
class _Walk:
    on_error: OnError | None
    members: int = 0  # these count within the outermost zip
    unpacked: int = 0

    def files(self, path: Path, name: str, depth: int = 0) -> Iterator[tuple[Path, str]]:
        if path.is_dir():
            yield from self._folder(path, set())
        elif is_collection(path):
            yield from self._zip(path, name, depth)
        else:
            yield path, name

    def _folder(self, folder: Path, seen: set[Path]) -> Iterator[tuple[Path, str]]:
        seen.add(folder.resolve())
        names: set[str] = set()
        with self._trying(str(folder)):
            names = {path.name for path in folder.iterdir()}
        for path in (folder / name for name in sorted(names) if not _LITTER.match(name)):
            if path.is_dir():
                if path.resolve() not in seen and not _is_assets(path.name, names):
                    yield from self._folder(path, seen)
            elif path.is_file() or not path.exists():  # a broken link fails when it is read
                yield from self.files(path, str(path))

    def _zip(self, path: Path, name: str, depth: int) -> Iterator[tuple[Path, str]]:
        if not depth:
            self.members = self.unpacked = 0
        with ExitStack() as stack:
            members = []
            with self._trying(name):
                archive = stack.enter_context(ZipFile(path))
                members = self._members(archive, depth)
            scratch = Path(stack.enter_context(TemporaryDirectory()))
            for member in members:
                inner = f"{name}/{member.filename}"
                unpacked = None
                with self._trying(inner):
                    unpacked = _unpacked(archive, member, scratch)
                if unpacked:
                    yield from self.files(unpacked, inner, depth + 1)
                    unpacked.unlink()

    def _members(self, archive: ZipFile, depth: int) -> list[ZipInfo]:
        if depth >= MAX_NESTING:
            raise TooLargeError(f"this lies within {MAX_NESTING} other zips. Unpack them first.")
        names = {_path(member).as_posix() for member in archive.infolist()}
        members = [m for m in archive.infolist() if not (m.is_dir() or _is_left_out(m, names))]
        self.members += len(members)
        self.unpacked += sum(member.file_size for member in members)
        check_size(self.members, MAX_MEMBERS, "files")
        check_size(self.unpacked, MAX_UNPACKED, "bytes unpacked")
        return sorted(members, key=_path)

    @contextmanager
    def _trying(self, name: str) -> Iterator[None]:
        try:
            with naming(name):
                yield
        except UserError as error:
            if self.on_error is None:
                raise
            self.on_error(name, error)


def _unpacked(archive: ZipFile, member: ZipInfo, scratch: Path) -> Path:
    """Only a member's suffix is used, so its path cannot lead out of the scratch folder."""
    check_size(member.file_size, MAX_FILE, "bytes unpacked")
    file = scratch / f"member{_path(member).suffix[:20]}"
    with file.open("wb") as target:
        unpack(archive, member, target)
    return file


def _path(member: ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def _is_left_out(member: ZipInfo, names: Container[str]) -> bool:
    path = _path(member)
    return any(map(_LITTER.match, path.parts)) or any(
        _is_assets(folder.as_posix(), names) for folder in path.parents
    )


def _is_assets(folder: str, names: Container[str]) -> bool:
    page = _ASSETS.fullmatch(folder)
    return bool(page and (f"{page[1]}.html" in names or f"{page[1]}.htm" in names))
