import ast
import plistlib
import sys
from pathlib import Path
from string import Formatter

import pytest

from gridarcade import i18n
from gridarcade.i18n import _, ngettext, sentences

SOURCES = {path: ast.parse(path.read_bytes()) for path in (Path(__file__).parent.parent / "arcade").rglob("*.py")}
TRANSLATING = {"_", "ngettext", "pgettext"}


@pytest.fixture
def no_variables(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANGUAGE": "ko", "LC_ALL": "ja_JP"}, "ko"),
        ({"LANGUAGE": "", "LC_ALL": "C", "LANG": "ja_JP"}, "en"),
        ({"LANGUAGE": "fr:zh_CN:en"}, "zh_Hans"),
        ({"LANGUAGE": "en_GB:ja"}, "en"),
        ({"LANGUAGE": "zh_TW:ja"}, "ja"),
        ({"LANGUAGE": "zh_TW:zh"}, "en"),
        ({"LANGUAGE": "zh_HK:zh.UTF-8:ja"}, "ja"),
        ({"LANGUAGE": "zh_TW:zh:zh_CN"}, "zh_Hans"),
        ({"LANGUAGE": "zh:zh_TW"}, "zh_Hans"),
        ({"LANGUAGE": "zh-Hans-HK"}, "zh_Hans"),
        ({"LANG": "de_DE@euro"}, "en"),
    ],
)
def test_the_system_language_is_the_first_that_we_have(no_variables, monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert i18n.system_language() == expected


def test_macos_keeps_its_languages_in_the_preferences(no_variables, monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert i18n.system_language() == "en"
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["ko-KR", "en-US"]}, fmt=plistlib.FMT_BINARY))
    assert i18n.system_language() == "ko"


def test_values_fill_placeholders_and_are_not_read_as_placeholders():
    assert _("{text} is empty.", text="{a}.csv") == "{a}.csv is empty."
    assert ngettext("{count} move", "{count:,} moves", 1200) == "1,200 moves"
    assert sentences("One.", "", "二。", "三。") == "One. 二。三。"


def calls(tree, names):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names]


def own_scope(node):
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.Lambda | ast.comprehension):
            yield child
            yield from own_scope(child)


def test_nothing_is_translated_at_import():
    early = [
        f"{path}:{node.lineno}"
        for path, tree in SOURCES.items()
        for node in own_scope(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TRANSLATING
    ]
    assert early == []


def test_no_function_hides_the_translating_function():
    def hides(scope):
        inner = ast.walk(ast.Tuple([part.target for part in scope.generators])) if hasattr(scope, "generators") else ()
        nodes = [*inner, *own_scope(scope)]
        return any(
            getattr(node, "arg", "") == "_" or (getattr(node, "id", "") == "_" and isinstance(node.ctx, ast.Store))
            for node in nodes
        )

    scopes = ast.FunctionDef | ast.Lambda | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
    hidden = [
        f"{path}:{scope.lineno}"
        for path, tree in SOURCES.items()
        for scope in ast.walk(tree)
        if isinstance(scope, scopes) and calls(scope, {"_"}) and hides(scope)
    ]
    assert hidden == []


def test_each_marked_text_is_a_plain_string_and_is_given_its_values():
    wrong = []
    for path, tree in SOURCES.items():
        for call in calls(tree, TRANSLATING):
            text = call.args[call.func.id != "_"]
            given = {keyword.arg for keyword in call.keywords} | ({"count"} if call.func.id == "ngettext" else set())
            if isinstance(text, ast.Constant) and given and None not in given:
                fits = {name for _, name, _, _ in Formatter().parse(text.value) if name} <= given
            else:
                fits = not isinstance(text, ast.JoinedStr | ast.BinOp)
            if not fits:
                wrong.append(f"{path}:{call.lineno}")
    assert wrong == []
