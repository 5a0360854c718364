"""Rules for the source tree that import-linter does not check."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

from gridarcade.modes.twists.registry import TWISTS

TESTS = Path(__file__).parent
SOURCE = TESTS.parent / "arcade"


def test_no_modules_import_each_other_even_in_a_function_or_for_type_checking():
    graph = grimp.build_graph("gridarcade", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # a CycleError names the circle
    assert order.index("gridarcade.app.loop") < order.index("gridarcade.app.scene")


def test_no_two_classes_share_a_name():
    files = defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                files[node.name].append(path.relative_to(SOURCE).as_posix())
    assert files
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}


def test_every_folder_of_tests_mirrors_a_package():
    folders = {path.parent.relative_to(TESTS) for path in TESTS.rglob("test_*.py")}
    assert [folder for folder in folders if not (SOURCE / folder / "__init__.py").exists()] == []


def test_nothing_outside_the_modes_imports_a_particular_twist():
    graph = grimp.build_graph("gridarcade", cache_dir=None)
    importers = {
        name for twist in TWISTS.values() for name in graph.find_modules_that_directly_import(twist.__module__)
    }
    assert importers
    assert [name for name in importers if not name.startswith("gridarcade.modes.")] == []
