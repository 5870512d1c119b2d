"""Where each release's stored formats are kept. `record.py` writes the current one's."""

import gzip
import json
import tomllib
from pathlib import Path

from tests.support.server import ROOT

RECORDED = Path(__file__).parent / "recorded"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
RELEASES = sorted(RECORDED.glob("*"))


def write(file, data):
    file.write_bytes(gzip.compress(json.dumps(data, ensure_ascii=False).encode(), mtime=0))


def read(file):
    return json.loads(gzip.decompress(file.read_bytes()))
