"""One kind of path for local folders and S3. Every write is whole or absent."""

import contextlib
import errno
import os
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import pyarrow.fs as pafs

from hoptrail.errors import HoptrailError, UsageError

_S3 = "s3://"
_ATTEMPTS = 3


class StorageError(HoptrailError):
    """Storage refused or did not answer. The same call may work later."""


class File(NamedTuple):
    location: "Location"
    size: int
    modified: int
    """Nanoseconds."""


@dataclass(frozen=True, order=True)
class Location:
    uri: str
    """An absolute path, or `s3://bucket/key`."""

    @classmethod
    def of(cls, path: str | os.PathLike[str]) -> "Location":
        given = os.fspath(path)
        if given.startswith(_S3):
            bucket = given.removeprefix(_S3).partition("/")[0]
            if not bucket or "@" in bucket or ":" in bucket or "?" in given:
                raise UsageError(
                    "write S3 paths as s3://bucket/key; credentials and endpoint come from the AWS settings"
                )
            return cls(given.rstrip("/"))
        if "://" in given or not given:
            raise UsageError(f'a path must be local or start with s3://, not "{given.partition("://")[0]}"')
        return cls(os.path.abspath(Path(given).expanduser()))  # noqa: PTH100 (a link keeps the name that the user gave it)

    def __truediv__(self, name: str) -> "Location":
        return Location(f"{self.uri.rstrip('/')}/{name}")

    def __str__(self) -> str:
        return self.uri

    @property
    def is_local(self) -> bool:
        return not self.uri.startswith(_S3)

    @property
    def path(self) -> str:
        return self.uri.removeprefix(_S3)

    @property
    def name(self) -> str:
        return self.uri.rpartition("/")[2]

    @property
    def parent(self) -> "Location":
        return Location(self.uri.rpartition("/")[0] or "/")

    @property
    def filesystem(self) -> pafs.FileSystem:
        return pafs.LocalFileSystem() if self.is_local else _s3_filesystem(self._object["Bucket"])

    def relative_to(self, folder: "Location") -> str:
        return self.uri.removeprefix(folder.uri).lstrip("/")

    def is_within(self, folder: "Location") -> bool:
        return f"{self.uri}/".startswith(f"{folder.uri.rstrip('/')}/")

    def file(self) -> File | None:
        """None if nothing is here, or a folder."""
        with self.errors():
            info = self.filesystem.get_file_info(self.path)
        return File(self, info.size, info.mtime_ns) if info.is_file else None

    def is_folder(self) -> bool:
        with self.errors():
            return self.filesystem.get_file_info(self.path).type == pafs.FileType.Directory

    def files(self, recursive: bool = True) -> list[File]:
        """The files under this folder, by name."""
        with self.errors():
            found = self.filesystem.get_file_info(
                pafs.FileSelector(self.path, allow_not_found=True, recursive=recursive)
            )
        scheme = "" if self.is_local else _S3
        return sorted(File(Location(scheme + info.path), info.size, info.mtime_ns) for info in found if info.is_file)

    @contextlib.contextmanager
    def open(self) -> Iterator[BinaryIO]:
        with self.errors(), self.filesystem.open_input_file(self.path) as file:
            yield file

    def read(self) -> bytes:
        if (content := self.read_if_present()) is None:
            raise StorageError(f"{self}: {os.strerror(errno.ENOENT)}")
        return content

    def read_if_present(self) -> bytes | None:
        """In one request. `open` asks for the size first, so it would tear a file that is rewritten meanwhile."""
        with self.errors():
            if self.is_local:
                with contextlib.suppress(FileNotFoundError):
                    return Path(self.path).read_bytes()
            else:
                with contextlib.suppress(_s3_client().exceptions.NoSuchKey):
                    return _s3_client().get_object(**self._object)["Body"].read()
        return None

    def write(self, content: bytes) -> None:
        with self.errors():
            if self.is_local:
                with self._staged(content) as staged:
                    staged.replace(self.path)
            else:
                _s3_client().put_object(**self._object, Body=content)

    def create(self, content: bytes) -> bool:
        """Writes only if nothing is here yet, and says whether this content now is. Of rival writers, one wins."""
        with self.errors():
            try:
                if self.is_local:
                    with self._staged(content) as staged:
                        os.link(staged, self.path)
                else:
                    _s3_client().put_object(**self._object, Body=content, IfNoneMatch="*")
            except Exception as error:
                code = getattr(error, "response", {}).get("Error", {}).get("Code")
                if code not in ("PreconditionFailed", "ConditionalRequestConflict") and not isinstance(
                    error, FileExistsError
                ):
                    raise
                return self.read() == content  # A retried request can lose to its own first try.
        return True

    def copy_to(self, target: "Location") -> None:
        """For files too large to hold in memory. Unlike `write`, it can leave half of one."""
        target.parent.make_folder()
        if target.is_local:
            target.delete()  # Whoever has the old file mapped keeps it.
        with (target if self.is_local else self).errors():
            pafs.copy_files(self.path, target.path, self.filesystem, target.filesystem)

    def delete(self) -> None:
        with self.errors():
            if self.is_local:
                Path(self.path).unlink(missing_ok=True)
            else:
                _s3_client().delete_object(**self._object)

    def delete_folder(self) -> None:
        with self.errors(), contextlib.suppress(FileNotFoundError):
            self.filesystem.delete_dir(self.path)

    def make_folder(self) -> None:
        """S3 has no folders."""
        if self.is_local:
            with self.errors():
                Path(self.path).mkdir(parents=True, exist_ok=True)

    @contextlib.contextmanager
    def errors(self) -> Iterator[None]:
        """Turns a storage library's error into one line that names this place."""
        try:
            yield
        except Exception as error:
            if not isinstance(error, OSError) and not type(error).__module__.startswith("botocore"):
                raise
            cause = (
                os.strerror(error.errno) if isinstance(error, OSError) and error.errno else " ".join(str(error).split())
            )
            raise StorageError(f"{self}: {cause}") from error

    @property
    def _object(self) -> dict[str, str]:
        bucket, _, key = self.path.partition("/")
        return {"Bucket": bucket, "Key": key}

    @contextlib.contextmanager
    def _staged(self, content: bytes) -> Iterator[Path]:
        self.parent.make_folder()
        staged = Path(self.path).with_name(f".hoptrail-{uuid.uuid4().hex}")  # Parquet readers skip dot files.
        try:
            with staged.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            yield staged
        finally:
            staged.unlink(missing_ok=True)


@cache
def _s3_client() -> Any:
    import boto3
    from botocore.config import Config

    retries = {"mode": "standard", "total_max_attempts": _ATTEMPTS}
    return boto3.client("s3", config=Config(connect_timeout=3, read_timeout=20, retries=retries))


@cache
def _s3_filesystem(bucket: str) -> pafs.S3FileSystem:
    """boto3 resolves the endpoint and region for both clients, and finds a wrong bucket or key in one request."""
    client = _s3_client()
    try:
        region = client.head_bucket(Bucket=bucket).get("BucketRegion") or client.meta.region_name
    except client.exceptions.ClientError as error:
        causes = {"404": "no such bucket", "403": "access denied; check the credentials and the bucket's policy"}
        raise StorageError(f"{_S3}{bucket}: {causes.get(error.response['Error']['Code'], error)}") from error
    endpoint = client.meta.endpoint_url
    return pafs.S3FileSystem(
        region=region,
        endpoint_override=None if endpoint.endswith(".amazonaws.com") and ".vpce." not in endpoint else endpoint,
        connect_timeout=3,
        request_timeout=20,
        retry_strategy=pafs.AwsStandardS3RetryStrategy(max_attempts=_ATTEMPTS),
    )


def cache_folder() -> Path:
    """For what this machine can make again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "hoptrail")
