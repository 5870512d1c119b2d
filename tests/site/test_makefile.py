"""What `make run` says on a machine that lacks a tool."""

import shutil
import subprocess

import pytest

from tests.support.server import ROOT


def make_run(tmp_path, **programs):
    """Run in an empty checkout, with nothing on PATH but `find`, `grep` and these scripts."""
    checkout, path = tmp_path / "checkout", tmp_path / "bin"
    for folder in ("static/src", "tools/dex", "tools/sprites"):
        (checkout / folder).mkdir(parents=True)
    for name in ("Makefile", "requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, checkout)
    path.mkdir()
    for name in ("find", "grep"):
        (path / name).symlink_to(shutil.which(name))
    for name, script in programs.items():
        (path / name).write_text(f"#!/bin/sh\n{script}\n")
        (path / name).chmod(0o755)

    command = [shutil.which("make"), "run"]
    result = subprocess.run(command, cwd=checkout, env={"PATH": path}, capture_output=True)
    assert result.returncode != 0
    assert not (checkout / ".venv").exists()
    [line] = (result.stdout + result.stderr).decode().splitlines()
    return line


def test_a_missing_node_is_explained_in_one_line(tmp_path):
    assert "É preciso o Node.js" in make_run(tmp_path, python3="true")


@pytest.mark.parametrize("version", ["v8.17.0", "v18.20.4", "v20.18.3", "v21.7.3", "v22.11.0"])
def test_an_old_node_is_explained_in_one_line(tmp_path, version):
    line = make_run(tmp_path, python3="true", npm="true", node=f"echo {version}")
    assert "É preciso o Node.js" in line


@pytest.mark.parametrize("version", ["v20.19.0", "v22.12.0", "v24.1.0"])
def test_with_a_good_node_an_unfit_python_is_explained_in_one_line(tmp_path, version):
    line = make_run(tmp_path, python3="exit 1", npm="true", node=f"echo {version}")
    assert "É preciso o Python 3.11" in line
