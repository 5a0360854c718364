"""The preprocessor's #if: which branches the compiler leaves out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ....tilemap.limits import MAX_NESTING
from ...text.document import Edit, edited
from ..language import Language
from .evaluator import Source

_DIRECTIVE = re.compile(
    r"(?m)^[ \t]*\#[ \t]*(if|ifdef|ifndef|elif|elifdef|elifndef|else|endif|define|undef)\b"
    r"((?:\\\r?\n|/\*[\s\S]*?\*/|(?!//).)*+)"
    r'|//.*|/\*[\s\S]*?(?:\*/|\Z)|(?<!\\)"(?:[^"\\\n]|\\.)*+"'
)
_SPACING = re.compile(r"\\\r?\n|/\*[\s\S]*?\*/")
_NAME = re.compile(r"(?<![\w'])(?:defined\b\s*(\()?\s*(?P<tested>\w+)(?(1)\s*\))|(?P<name>[^\W\d]\w*))")
_DEFAULT = re.compile(r"\s*\#[ \t]*define[ \t]+(\w+)")
_BUILT_IN = re.compile(  # the compiler or its own headers may define these
    r"__cplusplus|__STDC\w*|__GNUC__|NULL|EOF|CHAR_BIT|(?:[SU]?CHAR|U?(?:SHRT|INT\d*|L?LONG)|SIZE|RAND)_M(?:AX|IN)"
)
_LONGEST_CONDITION = 2000  # characters, with its macros written out
_DEEPEST_MACRO = 40

Answers = Mapping[str, bool]  # to conditions that the file does not settle


class Branch(NamedTuple):
    """One that is left out, but that a macro from elsewhere might switch on."""

    start: int
    end: int
    answers: Answers  # which would do so


class Compiled(NamedTuple):
    text: str  # with spaces for the branches that are left out
    optional: list[Branch]
    assumed: list[str]  # the macros that were taken to be undefined, and the conditions taken to be false
    unsure: list[range]  # the branches that are kept on the strength of a condition that cannot be worked out


@dataclass
class _Choice:
    """One #if, up to its #endif."""

    possible: bool  # no certain branch has been taken so far
    taken: bool
    earlier: Answers  # which pass over the branches so far
    start: int = 0  # of the current branch
    live: bool = False
    unsure: bool = False  # one of its conditions could not be worked out
    answers: Answers | None = None  # which switch the current branch on, if any can


def preprocess(text: str, language: Language, answers: Answers) -> Compiled:
    """A macro that the file does not define is undefined, except in the conditions that `answers` settles."""
    if not language.conditionals or not re.search(r"\#[ \t]*if", text):
        return Compiled(text, [], [], [])
    macros: dict[str, str | None] = dict.fromkeys(language.predefined, "?")  # None after an #undef
    choices: list[_Choice] = []
    blanks, optional, assumed = list[Edit](), list[Branch](), dict[str, None]()
    unsure: list[range] = []
    skipped = 0  # how deep in the #ifs of a branch that is left out
    for match in _DIRECTIVE.finditer(text):
        word, rest = match[1] or "", _SPACING.sub(" ", match[2] or "").strip()
        live = not choices or choices[-1].live
        if not word or skipped or (not live and not word.startswith("e")):
            skipped += word.startswith("if") - (word == "endif")
            continue
        if word in ("define", "undef"):
            if name := re.match(r"\w+", rest):
                macros[name[0]] = rest[name.end() :] if word == "define" else None
                if word == "define" and any(choice.unsure for choice in choices[-MAX_NESTING:]) and macros[name[0]]:
                    macros[name[0]] = "?"
                    blanks.append(_filled(text, text.index(name[0], match.end(1)) + name.end() + 1, match.end(), "?"))
            continue
        if word.startswith("if"):
            choices.append(_Choice(True, False, {}))
        elif not choices:
            continue
        elif live and choices[-1].unsure:
            unsure.append(range(choices[-1].start, match.start()))
        elif not live:
            start, end, switch = choices[-1].start, match.start(), choices[-1].answers
            blanks.append(_filled(text, start, end))
            if switch is not None:
                optional.append(Branch(start, end, {**answers, **switch}))
        if word == "endif":
            choices.pop()
            continue
        choice, wanted = choices[-1], not word.endswith("ndef")
        condition = f"defined({rest})" if word.endswith("def") else "1" if word == "else" else rest
        value, open_names = _evaluate(condition, macros, language)
        if condition in answers:
            value, open_names = answers[condition], []
        holds = bool(value) == wanted
        if value is None and not choice.taken:
            choice.unsure = True
            blanks.append(_filled(text, match.start(), match.end(), "#"))  # no array or enum is read across it
        default = _DEFAULT.match(text, match.end())  # an include guard, or a default value
        if not choice.taken:
            assumed |= dict.fromkeys(name for name in open_names if not (holds and default and default[1] == name))
        choice.start, choice.live = match.end(), holds and not choice.taken
        own = {condition: wanted} if open_names else {}
        choice.answers = {**choice.earlier, **own} if choice.possible and (holds or open_names) else None
        if holds and open_names:
            choice.earlier = {**choice.earlier, condition: not wanted}
        choice.taken |= holds
        choice.possible &= not holds or bool(open_names)
    return Compiled(edited(text, blanks), optional, list(assumed), unsure)


def _filled(text: str, start: int, end: int, mark: str = "") -> Edit:
    """Spaces for a stretch of text, after `mark`."""
    return Edit(start, end, mark + re.sub(".", " ", text[start + len(mark) : end]))


def _evaluate(condition: str, macros: dict[str, str | None], language: Language) -> tuple[bool | None, list[str]]:
    """Whether a condition holds, or None if that cannot be worked out, and what in it the file does not settle."""
    open_names: list[str] = []

    def written_out(match: re.Match[str]) -> str:
        name = match["tested"] or match["name"]
        if name in language.keywords:
            return str(language.keywords[name])
        if name not in macros:
            open_names.append(name)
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
            source = Source(text, language)
            if isinstance(value := source.whole(source.root.nodes, source.root), int):
                return bool(value), open_names
            break
    return None, open_names or [condition[:40]]
