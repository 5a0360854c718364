import html
import json
import random
import textwrap
import zlib
from base64 import b32encode
from dataclasses import replace

import pytest

from gridarcade.engine.run import Replay, Run, Setup
from gridarcade.errors import ReplayError
from gridarcade.grid import Direction
from gridarcade.modes.puzzles.chapters import built_in_puzzles
from gridarcade.modes.puzzles.drawing import puzzle_map
from gridarcade.modes.puzzles.game import PUZZLES
from gridarcade.modes.registry import MODES
from gridarcade.storage.replay_file import to_document
from gridarcade.storage.share_code import MARK, MOST_BYTES, pack, unpack
from gridarcade.storage.shared_game import code_of, run_in, unplayed

DATA = b"a snake that waits while you think"
CODE = pack(DATA)
VERSION_1 = "gridpaste15ientucdwyyd6wclb5sjpmvsfojdktwaibcfrjme5z6ij24dqjoji2qb"


def solved(tilemap):
    run = Run(Setup.of(PUZZLES, PUZZLES.rules, tilemap, None, None))
    for direction in run.game.solution():
        run.step((direction,))
    return run.result()


def played(name) -> Replay:
    mode = MODES[name]
    run = Run(Setup.of(mode, mode.rules, None, None, 0))
    for _ in range(3):
        run.step((Direction.RIGHT,) * len(mode.rules.players))
    return run.result()


@pytest.mark.parametrize(
    "message",
    [
        f"Try this one, 10/10!\n{CODE}\nsee you at 8",
        f"{CODE} and more words",
        "\r\n".join(f"> > {line}" for line in textwrap.wrap(CODE, 7)),
        html.escape("\n".join(f"> {line}" for line in textwrap.wrap(CODE, 20))),
        f"# “**_{CODE}_**”",
        f"```\n{CODE}\n```",
        CODE.upper(),
        "\u200b\u00ad".join(CODE),
        "見て：" + "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),
        f"> {CODE[:30]}…\nIt was cut. Again: {CODE}",
    ],
)
def test_a_code_survives_a_chat(message):
    assert unpack(message) == DATA


def test_no_changed_or_missing_letter_gives_other_data():
    for at in range(len(MARK) + 1, len(CODE) - 2):  # the last letters hold spare bits
        other = "b" if CODE[at] == "q" else "q"
        for damaged in (CODE[:at], CODE[:at] + CODE[at + 1 :], CODE[:at] + other + CODE[at + 1 :]):
            with pytest.raises(ReplayError, match="cut short or changed"):
                unpack(damaged)


def test_other_text_holds_no_code():
    assert run_in("int grid[2][2] = {{1, 0}, {0, 1}}; // paste") is None


def test_a_newer_code_says_so():
    with pytest.raises(ReplayError, match="newer"):
        unpack(f"{MARK}2abcdefgh")


def test_the_size_is_bounded_both_ways():
    packed = bytes(4) + zlib.compress(bytes(4 * MOST_BYTES), wbits=-zlib.MAX_WBITS)
    with pytest.raises(ReplayError, match="256 KiB"):
        unpack(f"{MARK}1{b32encode(packed).decode()}")
    with pytest.raises(ReplayError, match="256 KiB"):
        pack(bytes(MOST_BYTES + 1))


def test_a_code_of_version_1_opens():
    run = run_in(VERSION_1)
    assert (run.setup.board.name, run.setup.board.drawing, len(run.moves)) == ("Bend", ("oS*.", "###E"), 3)


@pytest.mark.parametrize("name", MODES)
def test_a_run_of_any_mode_comes_back(name):
    run = played(name)
    assert to_document(run_in(code_of(run))) == to_document(run)


def test_a_puzzle_brings_its_words_and_is_solved_afresh():
    run = solved(puzzle_map(["oS*.", "###E"], {"name": "曲がり角", "idea": "Turn in time.", "look": "snow"}))
    boasting = replace(run, setup=replace(run.setup, rules=replace(run.setup.rules, par=99)), score=5)
    back = run_in(code_of(boasting))
    assert to_document(back) == to_document(run)
    assert back.setup.play([]).idea() == "Turn in time."


def test_a_built_in_puzzle_is_known_again_and_short():
    run = solved(built_in_puzzles()[1].tilemap)
    assert run_in(code_of(run)).setup.subtitle == run.setup.subtitle
    assert len(code_of(run)) < 200
    assert run_in(code_of(unplayed(run.setup))).moves == []


def test_a_false_score_and_made_up_rules_are_refused():
    run = played("classic")
    with pytest.raises(ReplayError, match="false"):
        run_in(code_of(replace(run, score=900)))
    with pytest.raises(ReplayError, match="never played"):
        run_in(code_of(replace(run, setup=replace(run.setup, rules=replace(run.setup.rules, foods=99)))))


def test_any_document_opens_or_is_refused_in_words():
    chance = random.Random(1)
    values = [None, 3, "", "SE", "RR", [], [""], ["SE"], ["S", "E."], [[1]], {"a": 1}, ["S#E"], ["S" + "E" * 60]]
    refused = 0
    for _ in range(400):
        document = {key: chance.choice(values) for key in ("puzzle", "moves", chance.choice(["name", "look"]))}
        try:
            assert run_in(pack(json.dumps(chance.choice([document] * 9 + values)).encode())).setup.mode is PUZZLES
        except ReplayError:
            refused += 1
    assert refused > 300
