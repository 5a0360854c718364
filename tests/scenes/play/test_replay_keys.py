import pytest

from gridarcade.i18n import use_language
from gridarcade.modes.registry import MODES
from gridarcade.scenes.play.launch import play
from gridarcade.scenes.play.setups import Choice


@pytest.fixture
def watcher(player):
    play(player.app, Choice(MODES["classic"], size=(10, 9), seed=1))
    player.press("right")
    player.wait(4000, 200)
    player.press("e", "p")
    return player


@pytest.mark.parametrize(("language", "keys"), [("en", "Enter, P"), ("ja", "Enter、P")])
def test_extra_keys_are_listed_as_the_language_does(watcher, language, keys):
    use_language(language)
    watcher.app.help()
    assert keys in watcher.scene.rows()[0].detail


@pytest.mark.parametrize(("language", "label"), [("en", "Play"), ("ja", "再生"), ("ko", "재생"), ("zh_Hans", "播放")])
def test_a_paused_replay_offers_playback_and_not_a_game(watcher, language, label):
    use_language(language)
    assert watcher.scene.commands()[0].label == label
