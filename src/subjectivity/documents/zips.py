"""Unpacks zip files within limits."""

from shutil import copyfileobj
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from subjectivity.errors import UserError


def unpack(archive: ZipFile, member: ZipInfo, target: IO[bytes]) -> None:
    """Write no more than the `file_size` that a member declares, whatever it really holds."""
    if member.flag_bits & 1:
        raise UserError("this is locked with a password. Unpack it first.")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others expand without a bound
        raise UserError("this is packed by an unusual method. Unpack it first.")
    with archive.open(member) as source:
        copyfileobj(source, target)  # one whole read would inflate first, and cut afterwards
