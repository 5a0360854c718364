import pytest
from mapfiles import ROWS, read, refusal, rows_of, table, written

from gridarcade.errors import EncodingNeeded
from gridarcade.formats.load import load_map, load_maps
from gridarcade.formats.save import CannotSaveInPlace, save_map
from gridarcade.formats.text.document import Document, Edit

SQUARES = ["■■■■■■", "■□□■□■", "■□□□□■", "■■■■■■"]
BLOCKS = ["████", "█░░█", "████"]
LETTERS = ["壁壁壁壁壁", "壁草水木壁", "壁壁壁壁壁"]
BOXES = ["┏━━━┓", "┃. .┃", "┗━━━┛"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("rows", [SQUARES, BOXES, BLOCKS, LETTERS, ["+-+-+", "|<>^|", "+-+-+"]])
def test_a_character_map_in_unicode_is_never_a_guess(tmp_path, rows, encoding):
    tilemap = load_map(written(tmp_path, "\r\n".join(rows).encode(encoding)))
    assert (rows_of(tilemap), tilemap.notices) == (rows, [])


@pytest.mark.parametrize("encoding", ["cp932", "gbk", "euc-kr"])
@pytest.mark.parametrize("rows", [SQUARES, BOXES, LETTERS])
def test_cells_that_depend_on_a_guess_get_a_notice_that_names_it(tmp_path, rows, encoding):
    path = written(tmp_path, "\n".join(rows).encode(encoding))
    guessed, named = load_map(path), load_map(path, encoding=encoding)
    assert rows_of(guessed) == path.read_text(guessed.origin.guess).split("\n")
    assert guessed.notices[-1].startswith(f"The file was read as {guessed.origin.guess},")
    assert (rows_of(named), named.notices) == (rows, [])
    assert encoding == "gbk" or rows_of(guessed) == rows


@pytest.mark.parametrize("encoding", ["cp932", "gbk", "euc-kr"])
def test_a_comment_in_a_guessed_encoding_needs_no_notice(tmp_path, encoding):
    tilemap = load_map(written(tmp_path, "// 地面\nint m[2][2] = {{1, 2}, {3, 4}};".encode(encoding), "a.c"))
    assert (rows_of(tilemap), tilemap.notices) == ([[1, 2], [3, 4]], [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_a_byte_order_mark_has_to_be_named(tmp_path, encoding):
    assert isinstance(refusal(tmp_path, table().encode(encoding)), EncodingNeeded)
    assert read(tmp_path, table().encode(encoding), encoding=encoding) == [ROWS]


def test_a_refusal_names_the_guess(tmp_path):
    assert "read as cp932" in refusal(tmp_path, "// マップ\nint m;".encode("cp932"), "a.c").cause


def test_a_declared_encoding_is_used(tmp_path):
    source = "# coding: latin-1\nm = ['#é·#', '#é·#', '####']\n"
    assert read(tmp_path, source.encode("latin-1"), "a.py") == [["#é·#", "#é·#", "####"]]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp932", "gbk", "euc-kr"])
def test_full_width_digits_in_every_encoding(tmp_path, encoding):
    wide = table().translate({code: code + 0xFEE0 for code in b"0123456789,"})
    assert read(tmp_path, wide.encode(encoding)) == [ROWS]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("はじまりの森", "cp932"),
        ("这是我们的第一个地图，有很多水", "gbk"),
        ("시작의 숲", "euc-kr"),
        ("Forêt d'été", "cp1252"),
        ("Лес у реки", "cp1251"),
    ],
)
def test_a_name_keeps_its_letters_or_gets_a_notice(tmp_path, name, encoding):
    path = written(tmp_path, f"# name: {name}\n{table()}".encode(encoding))
    (guessed,) = load_maps(path)
    assert rows_of(guessed) == ROWS
    assert guessed.name == name or "a guess" in guessed.notices[0]
    assert load_map(path, encoding=encoding).name == name


def test_a_named_encoding_is_used(tmp_path):
    assert read(tmp_path, "███\n█░█\n███".encode("cp437"), encoding="cp437") == [["███", "█░█", "███"]]


@pytest.mark.parametrize(("encoding", "cause"), [("klingon", "no known"), ("hex", "no known"), ("ascii", "not ascii")])
def test_a_wrong_encoding_is_named(tmp_path, encoding, cause):
    assert cause in refusal(tmp_path, "\n".join(SQUARES), encoding=encoding).cause


def test_an_edit_keeps_bytes_that_would_encode_otherwise():
    data = b"\x87\x90 1\r\xfa\x4a 2\r"  # cp932 has two codes for each of these characters
    assert Document(data, "cp932").changed([Edit(6, 7, "9\n8")]) == b"\x87\x90 1\r\xfa\x4a 9\r8\r"


@pytest.mark.parametrize("encoding", ["cp932", "gbk", "euc-kr", "big5", "euc-jp"])
def test_painting_with_the_files_own_characters_is_right_whatever_the_guess(tmp_path, encoding):
    path = written(tmp_path, "■■■■\n■□□■\n■■■■".encode(encoding))
    tilemap = load_map(path)
    tilemap.layers[0].cells[1, 1] = tilemap.layers[0].cells[0, 0]
    save_map(tilemap)
    assert path.read_bytes() == "■■■■\n■■□■\n■■■■".encode(encoding)


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252", "big5", "gbk", "utf-8"])
def test_a_comment_keeps_its_bytes_whatever_the_guess(tmp_path, encoding):
    before = "/* карта forêt 地圖 ".encode(encoding, "ignore") + b"\xe9 */ int m[2][2] = {{1, 2}, {3, 4}};"
    tilemap = load_map(path := written(tmp_path, before, "a.c"))
    tilemap.layers[0].cells[1, 1] = 1
    save_map(tilemap)
    assert path.read_bytes() == before.replace(b"4}", b"1}")


def test_a_new_character_is_written_only_in_a_named_encoding(tmp_path):
    path = written(tmp_path, before := "■■■■\n■□□■\n■■■■".encode("gbk"))
    guessed, named = load_map(path), load_map(path, encoding="gbk")
    guessed.layers[0].cells[1, 1] = named.layers[0].cells[1, 1] = ord("★")
    with pytest.raises(CannotSaveInPlace, match="guess"):
        save_map(guessed)
    assert path.read_bytes() == before
    save_map(named)
    assert path.read_bytes() == "■■■■\n■★□■\n■■■■".encode("gbk")


def test_half_of_a_character_is_never_replaced():
    document = Document("# coding: cp1252\n■□".encode("gbk"))
    with pytest.raises(EncodingNeeded):
        document.changed([Edit(17, 18, "#")])


def test_a_byte_order_mark_outranks_a_declaration(tmp_path):
    source = "# coding: latin-1\nm = ['#é·#', '#é·#', '####']\n"
    assert read(tmp_path, source.encode("utf-8-sig"), "a.py") == [["#é·#", "#é·#", "####"]]
