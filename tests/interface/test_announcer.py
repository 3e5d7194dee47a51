"""The voice speaks first, the screen reader after it, and nothing private stays in the page."""

from types import SimpleNamespace

import pytest

from clocks import Clock
from ui.kit.announcer import KEPT_ANNOUNCEMENTS, Announcer, Listener
from ui.kit.effects import Cue

ENGLISH = Listener("en", wants_sound=True, aloud="")


class Room:
    """Stands in for the loudspeaker and for the screen reader's log."""

    def __init__(self, listener=ENGLISH):
        self.clock, self.sounds, self.log, self.is_speaking = Clock(), [], [], False
        self.announcer = Announcer(self, self.add_line, self.clock.later, listener)

    def beep(self, *names):
        self.sounds.append(names)

    def speak(self, text, voices):
        self.sounds.append(f"{text} in {voices}")
        self.is_speaking = True
        self.sentence = SimpleNamespace(wasSaid=False)
        return self.sentence

    def hush(self):
        self.sounds.append("hush")
        self.is_speaking = False

    def isSpeaking(self):
        return self.is_speaking

    def add_line(self, text):
        self.log.append(text)
        return lambda: self.log.remove(text)

    def show(self, *cues, **listener):
        self.announcer.follow(ENGLISH._replace(**listener))
        self.announcer.tell(list(cues))
        return self

    def fall_silent(self):
        self.is_speaking = False
        self.clock.advance(1)
        return self


def test_a_cue_may_interrupt_and_beeps_before_it_speaks():
    room = Room().show(Cue("a", "one", ("miss", "win"), interrupts=True), Cue("b", "two"), Cue("c"))
    assert room.sounds == ["hush", ("miss", "win"), "one in en", "two in en"]


def test_the_screen_reader_waits_for_the_voice_and_keeps_the_order():
    room = Room().show(Cue("a", "one")).show(Cue("b"))
    room.clock.advance(5)
    assert (room.log, len(room.clock.timers)) == ([], 1)
    assert (room.fall_silent().log, room.clock.timers) == (["a b"], [])


def test_turning_the_sound_off_hushes_once_and_leaves_the_screen_reader_its_lines():
    room = Room().show(Cue("a", "one")).show(wants_sound=False)
    room.show(Cue("b", "two", ("win",)), wants_sound=False).clock.advance(1)
    assert (room.sounds, room.log) == (["one in en", "hush"], ["a b"])


def test_the_log_keeps_only_the_latest_lines():
    lines = list(map(str, range(20)))
    room = Room()
    for line in lines:
        room.show(Cue(line))
    assert room.log == lines[-KEPT_ANNOUNCEMENTS:]


def test_a_new_language_takes_out_the_lines_of_the_old():
    room = Room().show(Cue("a")).show(Cue("b", "two")).show(Cue("c", "trois"), voices="fr")
    assert (room.fall_silent().log, room.sounds[-1]) == (["c"], "trois in fr")


def test_a_private_line_is_said_once_and_leaves_before_the_next_screen_is_drawn():
    room = Room().show(Cue("a")).show(aloud="secret").show(aloud="secret")
    assert room.log == ["a", "secret"]
    room.announcer.follow(ENGLISH)
    assert room.log == ["a"]


def test_a_private_line_whose_moment_passes_while_the_voice_speaks_is_never_said():
    room = Room().show(Cue("a", "one"), aloud="secret").show(aloud="")
    assert room.fall_silent().log == ["a"]


@pytest.mark.parametrize(("was_said", "read"), [(True, "a"), (False, "a, one")])
def test_the_screen_reader_leaves_out_only_what_the_voice_has_finished(was_said, read):
    room = Room().show(Cue("a, one", "one", unspoken="a"))
    room.sentence.wasSaid = was_said
    assert room.fall_silent().log == [read]


def test_another_place_starts_with_an_empty_log():
    room = Room().show(Cue("a")).show(Cue("b", "two")).show(place="dialog")
    assert room.fall_silent().log == []


def test_a_hand_leaves_the_log_and_its_queue_when_the_phone_is_passed():
    room = Room().show(Cue("a")).show(Cue("hand", is_private=True))
    room.show(Cue("b", "two"), Cue("hand again", is_private=True)).show(is_passing=True)
    assert room.fall_silent().log == ["a", "b"]
