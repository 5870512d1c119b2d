"""The version of the rules: replaying a log is promised only within one."""

from functools import cache
from hashlib import sha256
from pathlib import Path


@cache
def rules_version() -> str:
    """A hash of the engine's source and dex, the same on the server and in a browser."""
    root = Path(__file__).parent
    files = {
        file.relative_to(root).as_posix(): file
        for pattern in ("*.py", "*.json")
        for file in root.rglob(pattern)
    }
    digest = sha256()
    for name in sorted(files):
        digest.update(name.encode())
        digest.update(files[name].read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
