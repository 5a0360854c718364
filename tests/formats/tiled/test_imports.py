import subprocess
import sys

MAP = """<map width="2" height="1" tilewidth="8" tileheight="8">
<layer name="a" width="2" height="1"><data encoding="csv">1,0</data></layer></map>"""


def test_loading_a_tmx_imports_no_writer_and_no_other_syntax(tmp_path):
    (tmp_path / "a.tmx").write_text(MAP)
    code = "import sys, gridarcade; gridarcade.load_map(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path / "a.tmx"], text=True).split()
    ours = {name.removeprefix("gridarcade.formats.") for name in loaded}
    assert "tiled.reader" in ours
    assert not ours & {"tiled.writer", "tiled.in_place", "tiled.lua", "tiled.from_json"}
