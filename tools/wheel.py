"""Hatchling's build hook: the dex, the pictures and the pages go into the wheel ready-made."""

import os
import shutil
import subprocess
import sys

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig

NO_NODE = "Para montar o pacote é preciso o Node.js, com o npm. Um wheel pronto não precisa dele."
STEPS = (
    ["npm", "ci", "--include=dev", "--no-audit", "--no-fund"],
    ["npm", "run", "build:dex"],
    ["npm", "run", "build:sprites"],
    ["npm", "run", "build:pages"],
    [sys.executable, "-m", "servestatic.compress", "--quiet", "static/dist"],
)


class BuildAssets(BuildHookInterface[WheelBuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        # In both cases the Makefile builds them, and only when their sources change.
        if version == "editable" or os.environ.get("FLIPERAMA_PREBUILT"):
            return
        if not shutil.which("npm"):
            raise SystemExit(NO_NODE)
        for step in STEPS:
            subprocess.run(step, cwd=self.root, check=True)
