"""The roles that a file's own words and characters suggest."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from unicodedata import normalize

from .chips import BOX_DRAWING, Role

_WORDS = {
    Role.SOLID: "wall solid block brick rock stone tree mountain fence pillar obstacle barrier border boundary "
    "collision collider platform kabe mur muro pared parede wand стена 壁 かべ カベ ブロック 岩 墙 牆 砖 障碍 벽",
    Role.HAZARD: "hazard lava water spike trap pit 溶岩 水 罠 岩浆 陷阱",
    Role.START: "start spawn entrance player hero pacman スタート プレイヤー 自機 起点 玩家 시작",
    Role.EXIT: "exit goal finish ゴール 出口 终点 출구",
    Role.FOOD: "food coin dot pellet pill biscuit fruit コイン エサ 食物 金币 豆",
    Role.PORTAL: "portal teleport teleporter warp ワープ 传送",
    Role.FLOOR: "floor empty none nothing blank space air sky grass sand path road passage walkable free "
    "床 空 道 通路 草 路 地板 바닥",
}
_ROLE_OF_WORD = {word: role for role, words in _WORDS.items() for word in words.split()}
_OTHER_SENSE = {"no", "non", "not", "enemy", "ghost", "monster", "background", "bg", "shadow"}  # as in ENEMY_SPAWN
_STANDING_THINGS = {"object", "objects", "prop", "props", "bush", "bushes", "hedge", "hedges", "buildings", "furniture"}
_DETAILS = {"detail", "details", "decor", "decoration", "decorations", "flower", "flowers"}
_BACKDROPS = {"background", "backdrop", "bg", "sky"}
# Chinese, Japanese and Korean put no space between words, so those are found inside a name.
_UNSPACED = sorted((word for word in _ROLE_OF_WORD if word >= "\u3000"), key=len, reverse=True)
_WORD = re.compile("|".join([*_UNSPACED, "[A-ZА-Я]?[a-zа-я]+", "[A-ZА-Я]+(?![a-zа-я])"]))
_LATIN_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")

WALL_CHARACTERS = frozenset(map(ord, "#＃■█▓▒" + BOX_DRAWING))
WALL_LETTERS = frozenset(map(ord, "XxW"))  # walls where there are many; one alone marks a spot
FLOOR_CHARACTERS = frozenset(map(ord, " \u3000.·・"))
MARKS = {
    ord(character): role
    for characters, role in {"SP@": Role.START, "E": Role.EXIT, "*": Role.FOOD}.items()
    for character in characters
}
WATER_CHARACTER = ord("~")


def split_name(name: str) -> list[str]:
    """The Latin words and the numbers of a name such as stoneWall2 or STONE_WALL, in lower case."""
    return [word.lower() for word in _LATIN_WORD.findall(name)]


def named_role(name: str) -> Role | None:
    """The role of the last word that has one: a WATER_WALL is a wall."""
    words = _words(name)
    if _OTHER_SENSE.intersection(words):
        return None
    forms = (form for word in reversed(words) for form in (word, word.removesuffix("s")))
    return next((_ROLE_OF_WORD[form] for form in forms if form in _ROLE_OF_WORD), None)


def role_words(role: Role) -> list[str]:
    return _WORDS[role].split()


def names_standing_things(name: str) -> bool:
    """Whether a layer is named for what stands in the way on a floor."""
    words = set(_words(name))
    return bool(words & _STANDING_THINGS) and not words & (_DETAILS | _OTHER_SENSE) and named_role(name) is None


def names_backdrop(name: str) -> bool:
    return not _BACKDROPS.isdisjoint(_words(name))


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name.rpartition(".")[2].rpartition("::")[2])]


def nearest(word: str, names: Iterable[str], cutoff: float = 0) -> str | None:
    """The name that a misspelt word is most like, in any letter case."""
    by_folded = {name.casefold(): name for name in names}
    close = get_close_matches(normalize("NFKC", word[:100]).casefold(), by_folded, 1, cutoff)
    return by_folded[close[0]] if close else None
