"""What features keep between visits, when storage refuses it for a while."""

from tabs import Player, Storage, started
from ui.kit.storage import Store, StoredText


def full_storage():
    storage = Storage()
    storage.room = 0
    return storage


def test_a_refused_change_lasts_for_the_visit_and_never_undoes_another_tabs():
    storage = full_storage()
    here, there = StoredText(Store(storage), "key"), StoredText(Store(storage), "key")
    here.add_line("refused")
    assert (here.lines(), here.is_stored, storage) == (["refused"], False, {})
    del storage.room
    there.add_line("theirs")
    assert here.lines() == ["theirs", "refused"]
    here.add_line("later")
    assert (there.lines(), here.is_stored) == (["theirs", "refused", "later"], True)


def test_the_oldest_lines_make_room_and_no_lines_leave_no_key():
    storage = Storage()
    text = StoredText(Store(storage), "key")
    for line in "abcb":
        text.add_line(line, most_lines=2)
    assert storage == {"key": "b\nc"}
    text.remove_line("b")
    text.remove_line("c")
    assert storage == {}


def test_the_table_and_the_menu_say_so_until_it_is_stored():
    player = started()
    player.storage.room = 0
    player.act(lambda tab: StoredText(tab.store, "ronda.ticks").add_line("run"))
    assert player.words("files.refused") in player.text("game")
    assert player.press("menu").text("notice") == player.words("unsaved.refused")
    del player.storage.room
    assert player.press("resume").storage["ronda.ticks"] == "run"
    assert player.words("files.refused") not in player.text("game")


def test_a_setting_that_is_not_kept_says_so_but_a_look_at_another_match_does_not():
    player = Player(full_storage()).choose(rules="classic")
    assert player.text("notice") == ""
    assert player.press("sound").text("notice") == player.words("unsaved.refused")
