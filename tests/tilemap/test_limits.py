import json

import pytest
from tiled_files import read, tmx

from gridarcade.errors import MapError
from gridarcade.tilemap import limits


def as_xml(objects, points=1):
    one = f'<object><polygon points="{"1,1 " * points}"/></object>'
    return tmx(f"<group><objectgroup>{one * objects}</objectgroup></group>")


def as_json(objects, points=1):
    layer = {"type": "objectgroup", "objects": [{"polygon": [{"x": 1, "y": 1}] * points}] * objects}
    size = {"width": 2, "height": 1, "tilewidth": 2, "tileheight": 2}
    return json.dumps(size | {"tilesets": [], "layers": [{"type": "group", "layers": [layer]}]})


@pytest.mark.parametrize("text", [as_xml, as_json])
def test_a_tiled_map_has_a_limit_on_objects_and_on_their_parts(tmp_path, monkeypatch, text):
    monkeypatch.setattr(limits, "MAX_OBJECTS", 10)
    monkeypatch.setattr(limits, "MAX_ELEMENTS", 100)
    assert read(tmp_path, text(10)).width == 2
    with pytest.raises(MapError, match="limit of 10 objects"):
        read(tmp_path, text(11))
    with pytest.raises(MapError, match="limit of 100 objects, points and properties"):
        read(tmp_path, text(1, points=100))
