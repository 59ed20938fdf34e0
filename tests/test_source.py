"""Rules that the source must keep."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

SOURCES = sorted((Path(__file__).parents[1] / "regviz").rglob("*.py"))


def nodes(kind):
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, kind):
                yield f"{path.name}:{node.lineno}", node


def calls_of(*names):
    return [(place, call) for place, call in nodes(ast.Call) if getattr(call.func, "id", None) in names]


def test_every_template_is_a_literal_that_can_be_collected_for_translation():
    built = [place for place, call in calls_of("tr", "Text") if not isinstance(call.args[0], ast.Constant)]
    assert [place.split(":")[0] for place in built] == ["text.py", "text.py"]


@pytest.mark.parametrize("name", ["event", "notify"])
def test_no_widget_overrides_the_catch_all_handler(name):
    """PySide crashes when an exception passes from one Python handler through another."""
    assert [place for place, function in nodes(ast.FunctionDef) if function.name == name] == []


def assert_no_import_cycle(graph, modules):
    imports = {module: graph.find_modules_directly_imported_by(module) - {module} for module in modules}
    # This raises an error that lists the cycle, if there is one.
    assert set(TopologicalSorter(imports).static_order()) >= set(modules)


def test_no_modules_import_each_other():
    graph = grimp.build_graph("regviz", exclude_type_checking_imports=True, cache_dir=None)
    assert_no_import_cycle(graph, graph.modules)


def test_no_modules_of_the_interface_refer_to_each_other_even_for_types():
    graph = grimp.build_graph("regviz", cache_dir=None)
    assert_no_import_cycle(graph, graph.find_descendants("regviz.ui"))
