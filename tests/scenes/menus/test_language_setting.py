from gridarcade import i18n
from gridarcade.app.settings import Settings
from gridarcade.storage.language import chosen_language


def test_the_language_changes_at_once_and_is_kept(player):
    player.pick("Settings")
    player.press(*player.keys_to("Language"), "right", "right")
    assert i18n.language() == chosen_language() == Settings(player.app.store)["language"] == "ja"
    assert player.scene.rows()[player.scene.list.index].detail == "日本語"
    player.press("left", "left")
    assert (i18n.language(), chosen_language()) == ("en", None)
