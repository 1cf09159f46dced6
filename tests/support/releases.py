"""Earlier releases, from git's history."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RELEASES = {1: "2c93474", 2: "0b19c8b"}  # by the format that each stores


def unpack(commit, folder, *more):
    parts = ["engine", "service", "workers", *more]
    archive = subprocess.run(["git", "archive", commit, *parts], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("this copy does not have git's history")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder
