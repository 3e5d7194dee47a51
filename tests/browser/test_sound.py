"""js/audio.js alone, on stand-ins for what phones do."""

import pytest

from sitebuild.tools import ROOT

ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"
HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"))"""

NOTE_CONTEXT = (
    "AudioContext = class extends AudioContext { constructor() { window.last = super() } }"
)


@pytest.fixture
def device(visit):
    def with_audio(**options):
        visitor = visit(**options)
        visitor.page.goto('data:text/html,<button onclick="audio.wake()">Tap</button>')
        visitor.page.evaluate(
            "async source => { audio = await import(URL.createObjectURL("
            "new Blob([source], { type: 'text/javascript' }))) }",
            (ROOT / "js/audio.js").read_text("utf-8"),
        )
        return visitor

    return with_audio


def test_a_hidden_tab_falls_silent(device):
    visitor = device(script=f"slowVoice = true; {NOTE_CONTEXT}")
    visitor["button"].click()
    visitor.page.wait_for_function("last.state === 'running'")
    visitor.page.evaluate("audio.speak('one', 'en')")
    visitor.page.evaluate(HIDE)
    assert (visitor.heard("cancels"), visitor.page.evaluate("audio.isSpeaking()")) == (1, False)
    visitor.page.evaluate("audio.speak('two', 'en'), audio.beep('win')")
    assert (visitor.heard("speech"), visitor.heard("beeps")) == ([["en-US", "one"]], [])
    assert visitor.page.evaluate("last.state") == "suspended"


def test_the_newest_sentences_follow_a_cancel_in_order(device):
    visitor = device(script="slowVoice = true")
    visitor.page.evaluate("audio.speak('one', 'en')")
    visitor.page.evaluate(
        """audio.hush(), audio.speak('overtaken', 'en'),
        audio.hush(), audio.speak('two', 'en'), audio.speak('three', 'en')"""
    )
    assert [text for _, text in visitor.heard("speech")] == ["one", "two", "three"]


def test_the_audio_rests_when_idle_and_a_beep_wakes_it(device):
    visitor = device(script=NOTE_CONTEXT)
    visitor.page.clock.install()
    visitor["button"].click()
    visitor.page.wait_for_function("last.state === 'running'")
    # The computer answers about a second after the tap.
    visitor.page.clock.fast_forward(1500)
    assert visitor.page.evaluate("afterPaint().then(() => last.state)") == "running"
    for _ in range(2):
        visitor.page.clock.fast_forward(5000)
        visitor.page.wait_for_function("last.state === 'suspended'")
        visitor.page.evaluate("audio.beep('miss')")
        visitor.page.wait_for_function("heard.beeps.at(-1)[2] === 'played'")


@pytest.mark.parametrize(
    ("options", "spoken"), [({"user_agent": ANDROID}, [["ar", "one"]]), ({}, [])]
)
def test_only_android_speaks_a_language_that_it_does_not_list(device, options, spoken):
    visitor = device(script="voices = ['en_US']", **options)
    visitor.page.evaluate("audio.speak('one', 'ar-MA ar')")
    assert visitor.heard("speech") == spoken


@pytest.mark.parametrize(
    "worse",
    [
        {"voiceURI": "com.apple.speech.synthesis.voice.Bubbles", "default": True},
        {"voiceURI": "com.apple.eloquence.en-US.Grandma", "default": True},
        {"voiceURI": "Bad News"},
        {"voiceURI": "Online", "localService": False},
    ],
)
def test_a_natural_voice_on_the_device_is_preferred(device, worse):
    visitor = device()
    voices = [{"lang": "en-US"} | voice for voice in (worse, {"voiceURI": "Samantha"})]
    visitor.page.evaluate("all => { voices = all; audio.speak('Ronda', 'en-GB en') }", voices)
    assert visitor.heard("voices") == ["Samantha"]


@pytest.mark.parametrize(("voice", "used"), [("ar_EG", ["ar_EG"]), ("arn-CL", [])])
def test_another_countrys_voice_will_do_but_not_another_languages(device, voice, used):
    visitor = device(script=f"voices = ['en-US', '{voice}']")
    visitor.page.evaluate("audio.speak('one', 'ar-MA ar')")
    assert [language for language, _ in visitor.heard("speech")] == used


def test_the_first_tap_unlocks_speech(device):
    visitor = device()
    visitor["button"].dblclick()
    assert visitor.heard("unlocks") == [True]


def test_a_tap_brings_the_beeps_back_after_the_lock_screen(device):
    visitor = device(script=NOTE_CONTEXT)
    visitor["button"].click()
    visitor.page.evaluate("Object.defineProperty(last, 'state', { value: 'interrupted' })")
    visitor["button"].click()
    visitor.page.wait_for_function("last.state === 'running'")
    visitor.page.evaluate("audio.beep('miss')")
    visitor.page.wait_for_function("heard.beeps[0][2] === 'played'")


def test_only_a_sentence_that_reached_its_end_was_said(device):
    visitor = device(script="slowVoice = true")
    visitor.page.evaluate("cut = audio.speak('one', 'en')")
    visitor.page.evaluate("audio.hush(), whole = audio.speak('two', 'en')")
    visitor.page.evaluate("afterPaint().then(finishSpeech)")
    assert visitor.page.evaluate("[cut.wasSaid, whole.wasSaid]") == [False, True]


def test_nobody_waits_long_for_a_voice_that_never_begins(device):
    visitor = device(script="slowVoice = true; now = 0; performance.now = () => now")
    visitor.page.evaluate("audio.speak('Este, Mesa. Your turn.', 'en')")
    assert visitor.page.evaluate("[audio.isSpeaking(), (now = 1300, audio.isSpeaking())]") == [
        True,
        False,
    ]


def test_the_computers_gains_fall_and_the_players_rise(device):
    visitor = device()
    visitor["button"].click()
    for tune, falls in {"point": False, "win": False, "their-point": True, "loss": True}.items():
        visitor.page.evaluate("tune => audio.beep(tune)", tune)
        notes = [note for _, note, _ in visitor.heard("beeps.splice(0)")]
        assert notes == sorted(set(notes), reverse=falls) != notes[:1]
