"""The backup file: a zip of a manifest, the secret key, each table's rows and the uploads."""

import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import Error, connection, transaction
from django.utils import timezone
from pydantic import BaseModel

from games.site.backups import rows, schema, texts

FORMAT = 1
MANIFEST, KEY, UPLOADS = "manifest.json", "secret_key", "uploads"


class BackupError(Exception):
    """The message is for the operator."""


class Heading(BaseModel):
    format: int


class Manifest(Heading):
    made_at: datetime
    migrations: list[schema.Migration]
    #: Both by table.
    rows: dict[str, int] = {}
    last_ids: dict[str, int] = {}


def back_up(file: Path) -> Manifest:
    """Safe while the site runs. The file appears whole or not at all, for its owner alone."""
    if file.exists():
        raise BackupError(texts.EXISTS.format(file=file))
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=f".{file.name}.") as folder:
            draft = Path(folder, file.name)
            draft.touch(mode=0o600)
            with draft.open("wb") as stream:
                with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
                    manifest = _write(archive)
                stream.flush()
                os.fsync(stream.fileno())
            draft.rename(file)
    except OSError as error:
        raise BackupError(texts.NOT_WRITTEN.format(file=file, reason=error.strerror)) from error
    return manifest


def restore(file: Path) -> Manifest:
    """Into an empty database, which it leaves at the backup's migrations, or empty if it fails."""
    if connection.introspection.table_names():
        raise BackupError(texts.NOT_EMPTY)
    with _opened(file) as archive:
        manifest = _manifest_in(archive)
        try:
            schema.migrate_to(manifest.migrations)
            _load(archive, manifest)
            _unpack_files(archive)
        except BaseException:
            schema.drop_every_table()
            raise
    return manifest


def key_file() -> Path:
    return Path(settings.DATA_DIR, KEY)


def _write(archive: ZipFile) -> Manifest:
    with rows.one_instant():
        migrations = schema.applied_migrations()
        if not migrations or not schema.are_known(migrations):
            raise BackupError(texts.AHEAD if migrations else texts.NO_SITE)
        manifest = Manifest(format=FORMAT, made_at=timezone.now(), migrations=migrations)
        for model in schema.models_after(migrations):
            table = model._meta.db_table
            with archive.open(_member(table), "w", force_zip64=True) as member:
                manifest.rows[table] = sum(1 for line in rows.lines_of(model) if member.write(line))
            if last := rows.last_id(model):
                manifest.last_ids[table] = last
    uploads = Path(settings.MEDIA_ROOT)
    for upload in sorted(filter(Path.is_file, uploads.rglob("*"))):
        archive.write(upload, UPLOADS / upload.relative_to(uploads))
    archive.writestr(KEY, settings.SECRET_KEY)
    archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


@contextmanager
def _opened(file: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(file) as archive:
            if archive.testzip():
                raise BadZipFile
            yield archive
    except OSError as error:
        text = texts.NOT_READ if error.filename in (None, str(file)) else texts.NOT_WRITTEN
        raise BackupError(
            text.format(file=error.filename or file, reason=error.strerror)
        ) from error
    except Error as error:
        raise BackupError(texts.REFUSED.format(reason=error)) from error
    except (BadZipFile, zlib.error, LookupError, TypeError, ValueError, ValidationError) as error:
        raise BackupError(texts.NOT_A_BACKUP.format(file=file)) from error


def _manifest_in(archive: ZipFile) -> Manifest:
    text = archive.read(MANIFEST)
    if Heading.model_validate_json(text).format > FORMAT:
        raise BackupError(texts.NEWER)
    manifest = Manifest.model_validate_json(text)
    if not schema.are_known(manifest.migrations):
        raise BackupError(texts.NEWER)
    return manifest


@transaction.atomic
def _load(archive: ZipFile, manifest: Manifest) -> None:
    """Foreign keys are checked at the commit, so the tables may come in any order."""
    models = schema.models_after(manifest.migrations)
    # A migration may have added rows.
    rows.empty(models)
    for model in models:
        table = model._meta.db_table
        with archive.open(_member(table)) as member:
            rows.insert(model, member)
        if model._base_manager.count() != manifest.rows[table]:
            raise BadZipFile(table)
        if table in manifest.last_ids:
            rows.count_on_from(model, manifest.last_ids[table])


def _unpack_files(archive: ZipFile) -> None:
    key = archive.read(KEY)
    uploads = [name for name in archive.namelist() if Path(name).parts[0] == UPLOADS]
    # `extractall` drops any "..", so nothing lands outside the uploads folder.
    archive.extractall(settings.DATA_DIR, uploads)
    key_file().touch(mode=0o600)
    key_file().write_bytes(key)


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"
