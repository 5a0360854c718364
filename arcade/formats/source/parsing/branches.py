"""The preprocessor's #if and #include: which branches the compiler leaves out, and which headers it reads."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...includes import Includes
from ...text.document import Edit, edited
from ..language import Language
from .evaluator import SourceCode
from .headers import Header

_DIRECTIVE = re.compile(
    r"(?m)^[ \t]*\#[ \t]*(?P<word>if|ifdef|ifndef|elif|elifdef|elifndef|else|endif|define|undef|include)\b"
    r"(?P<rest>(?:\\\r?\n|/\*[\s\S]*?\*/|(?!//).)*+)"
    r'|//.*|/\*[\s\S]*?(?:\*/|\Z)|(?<!\\)"(?:[^"\\\n]|\\.)*+"'
)
_SPACING = re.compile(r"\\\r?\n|/\*[\s\S]*?\*/")
_NAME = re.compile(r"(?<![\w'])(?:defined\b\s*(\()?\s*(?P<tested>\w+)(?(1)\s*\))|(?P<name>[^\W\d]\w*))")
_GUARD = re.compile(r"\s*\#[ \t]*define[ \t]+(\w+)")  # after an #ifndef: an include guard, or a default value
_BUILT_IN = re.compile(  # the compiler or its own headers may define these
    r"__cplusplus|__STDC\w*|__GNUC__|NULL|EOF|CHAR_BIT|(?:[SU]?CHAR|U?(?:SHRT|INT\d*|L?LONG)|SIZE|RAND)_M(?:AX|IN)"
)
_QUOTED_NAME = re.compile(r'"([^"]+)"')
_DEFINES = re.compile(r"\b(?:define|const|constexpr|enum)\b")
_LONGEST_CONDITION = 2000  # characters, with its macros written out
_DEEPEST_MACRO = 40


class Preprocessed(NamedTuple):
    text: str  # with spaces for the branches that are left out, so that all else keeps its position
    assumed: list[str]  # the macros that were taken to be undefined, and the conditions taken to be false
    unsure: list[range]  # the branches that were kept because of a condition that cannot be worked out
    headers: list[Header]  # their texts follow the file's own


def preprocess(text: str, language: Language, includes: Includes | None = None) -> Preprocessed:
    """A macro that neither the file nor its headers define is taken to be undefined."""
    if not language.conditionals or not re.search(r"\#[ \t]*i[fn]", text):
        return Preprocessed(text, [], [], [])
    macros: dict[str, str | None] = dict.fromkeys(language.predefined, "?")
    own = _Preprocessor(includes.path if includes else Path(), text, language, macros, includes)
    own.run()
    code = edited(text, own.blanks)
    headers = []
    for position, header in own.included:
        start = len(code) + 1
        headers.append(Header(header.path, start, position))
        code += "\n" + edited(header.text, header.blanks)
        own.unsure += [range(start + span.start, start + span.stop) for span in header.unsure]
        if any(_DEFINES.search(header.text, blank.start, blank.end) for blank in header.blanks):
            own.assumed |= header.assumed
    return Preprocessed(code, list(own.assumed), own.unsure, headers)


@dataclass
class _Conditional:
    """One #if, up to its #endif."""

    taken: bool  # no further branch of it can be compiled
    unsure: bool  # a condition of it, or of an #if around it, could not be worked out
    live: bool = False  # the current branch is compiled
    start: int = 0  # of the current branch


class _Preprocessor:
    """For one file. Those of its headers share its macros."""

    def __init__(
        self, path: Path, text: str, language: Language, macros: dict[str, str | None], includes: Includes | None
    ) -> None:
        self.path = path
        self.text = text
        self.language = language
        self.macros = macros  # None after an #undef
        self.includes = includes if language.macros else None
        self.included: list[tuple[int, _Preprocessor]] = []  # each with the position of the #include that led to it
        self.blanks: list[Edit] = []
        self.assumed: dict[str, None] = {}
        self.unsure: list[range] = []
        self._open = [_Conditional(taken=True, unsure=False, live=True)]  # the first stands for the whole file

    def run(self, unsure: bool = False) -> None:
        """`unsure` is for a header that the compiler may not include."""
        if unsure:
            self._open[0].unsure = True
            self.unsure.append(range(len(self.text)))
        for match in _DIRECTIVE.finditer(self.text):
            if match["word"] == "include":
                self._include(match)
            elif match["word"]:
                self._obey(match)

    def _include(self, directive: re.Match[str]) -> None:
        name = _QUOTED_NAME.search(directive["rest"])
        current = self._open[-1]
        if self.includes and name and current.live and (found := self.includes.open(name[1], self.path)):
            header = _Preprocessor(*found, self.language, self.macros, self.includes)
            header.run(current.unsure)
            self.included += [(directive.start(), inner) for _position, inner in header.included]
            self.included.append((directive.start(), header))

    def _obey(self, directive: re.Match[str]) -> None:
        word, rest = directive["word"], _SPACING.sub(" ", directive["rest"]).strip()
        current = self._open[-1]
        if word in ("define", "undef"):
            if current.live:
                self._set_macro(directive, rest)
        elif word.startswith("if"):
            self._open.append(_Conditional(taken=not current.live, unsure=current.unsure))
            self._start_branch(directive, rest)
        elif len(self._open) > 1:
            self._end_branch(directive.start())
            if word == "endif":
                self._open.pop()
            else:
                self._start_branch(directive, rest)

    def _set_macro(self, directive: re.Match[str], rest: str) -> None:
        if not (name := re.match(r"\w+", rest)):
            return
        body = rest[name.end() :] if directive["word"] == "define" else None
        if body and self._open[-1].unsure:
            body = "?"
            body_start = self.text.index(name[0], directive.end("word")) + name.end() + 1
            self.blanks.append(_filled(self.text, body_start, directive.end(), body))
        self.macros[name[0]] = body

    def _start_branch(self, directive: re.Match[str], rest: str) -> None:
        current, word = self._open[-1], directive["word"]
        current.start = directive.end()
        current.live = False
        if current.taken:
            return
        condition = f"defined({rest})" if word.endswith("def") else rest
        holds, undefined = (True, []) if word == "else" else _evaluate(condition, self.macros, self.language)
        if holds is None:
            current.unsure = True
            # The mark that is left stops an array or an enum from being read across it.
            self.blanks.append(_filled(self.text, directive.start(), directive.end(), "#"))
        current.live = current.taken = not holds if word.endswith("ndef") else bool(holds)
        guard = _GUARD.match(self.text, directive.end()) if current.live else None
        self.assumed |= dict.fromkeys(name for name in undefined if not guard or guard[1] != name)

    def _end_branch(self, end: int) -> None:
        outer, current = self._open[-2:]
        if current.live and current.unsure:
            self.unsure.append(range(current.start, end))
        elif outer.live and not current.live:
            self.blanks.append(_filled(self.text, current.start, end))


def _filled(text: str, start: int, end: int, mark: str = "") -> Edit:
    """Spaces for a stretch of text, after `mark`."""
    return Edit(start, end, mark + re.sub(".", " ", text[start + len(mark) : end]))


def _evaluate(condition: str, macros: dict[str, str | None], language: Language) -> tuple[bool | None, list[str]]:
    """Whether a condition holds, or None if that cannot be worked out, and what in it the file does not settle."""
    undefined: list[str] = []

    def written_out(match: re.Match[str]) -> str:
        name = match["tested"] or match["name"]
        if name in language.keywords:
            return str(language.keywords[name])
        if name not in macros:
            undefined.append(name)
            if _BUILT_IN.fullmatch(name):
                return "?"
        if (body := macros.get(name)) is None:
            return "0"
        return "1" if match["tested"] or not body else body

    text = condition
    for _ in range(_DEEPEST_MACRO):
        if len(text) > _LONGEST_CONDITION:
            break
        text, count = _NAME.subn(written_out, text)
        if not count:
            source = SourceCode(text, language)
            if isinstance(value := source.whole(source.root.nodes, source.root), int):
                return bool(value), undefined
            break
    return None, undefined or [condition[:40]]
