from mapfiles import rows_of, written

LETTERS = ["壁壁壁壁壁", "壁草水木壁", "壁壁壁壁壁"]


def opened(maker, path):
    maker.app.open_file(maker.app, path)
    maker.settle()


def test_a_guess_offers_the_other_readings_and_the_choice_is_remembered(restart, tmp_path):
    path, maker = written(tmp_path, "\n".join(LETTERS).encode("gbk")), restart()
    opened(maker, path)
    assert any("草" in preview.chips for preview in maker.scene.previews[1:])
    maker.choose("Chinese (GBK)")
    maker.settle()
    assert (rows_of(maker.scene.map.tilemap), maker.scene.map.tilemap.notices) == (LETTERS, [])
    opened(maker := restart(), path)
    assert rows_of(maker.scene.map.tilemap) == LETTERS


def test_deciding_later_opens_the_guess_and_the_options_offer_the_list(maker, tmp_path):
    opened(maker, written(tmp_path, "\n".join(LETTERS).encode("gbk")))
    maker.press("esc")
    open_map = maker.scene.map
    assert (open_map.document.encoding, "guess" in open_map.notices[-1]) == (None, True)
    maker.press("o")
    for label in ("Encoding", "Chinese (GBK)"):
        maker.choose(label)
        maker.settle()
    assert rows_of(open_map.tilemap) == LETTERS


def test_a_file_that_cannot_be_read_offers_the_encodings_in_which_it_can(maker, tmp_path):
    opened(maker, written(tmp_path, "1,2\n3,4\n".encode("utf-16-le")))
    for label in ("Choose its encoding", "Unicode (UTF-16 LE)"):
        maker.choose(label)
        maker.settle()
    assert rows_of(maker.scene.map.tilemap) == [[1, 2], [3, 4]]
