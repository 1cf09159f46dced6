"""Programs written for release 1 still find what they import."""

import ast
import os
import subprocess
import sys
from importlib import import_module

import pytest

from engine.moved_modules import MOVES
from tests.support.releases import RELEASE_1, unpack

PUBLIC = (
    *("engine", "service.sandbox.__init__", "service.reading.__init__", "service.reading.commands"),
    *("service.reading.names", "service.games", "service.channels.base", "service.messages"),
    *("service.conversation.respond", "service.conversation.inputs", "service.records"),
    *("service.desk", "service.addresses", "service.segments", "service.settings"),
    *("service.wiring", "service.store.formats", "service.web.app"),
)


@pytest.fixture(scope="module")
def old_modules(tmp_path_factory):
    folder = unpack(RELEASE_1, tmp_path_factory.mktemp("release"))
    paths = {path.relative_to(folder).with_suffix(""): path for path in folder.rglob("*.py")}
    return {".".join(name.parts): path for name, path in paths.items()}


def defined_in(path):
    for node in ast.parse(path.read_text()).body:
        match node:
            case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
                yield name
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
                yield name


def test_every_module_of_release_1_imports(old_modules, tmp_path):
    """In a new process, so that no other test has done the importing."""
    script = "\n".join(f"import {name.removesuffix('.__init__')}" for name in old_modules)
    environment = {"PATH": os.defpath, "TELEGRAM_BOT_TOKEN": "1:for-gunicorn-config"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)


def test_every_public_name_of_release_1_is_still_there(old_modules):
    public = {name: path for name, path in old_modules.items() if name.startswith(PUBLIC)}
    missing = [
        f"{module}.{name}"
        for module, path in public.items()
        for name in defined_in(path)
        if name[0] != "_" and not hasattr(import_module(module.removesuffix(".__init__")), name)
    ]
    assert len(public) > len(PUBLIC)
    assert missing == []


@pytest.mark.parametrize("old", MOVES)
def test_an_old_path_gives_the_moved_module_itself(old):
    assert import_module(old) is import_module(MOVES[old].to)
