// The game's voice and beeps. They do nothing in a hidden tab, or on a device that lacks them.

const TUNES = {
  capture: [523, 784],
  miss: [220],
  call: [659],
  point: [784, 988, 1319],
  win: [523, 659, 784, 1047],
  // What the computer gains falls.
  "their-point": [587, 494, 392],
  loss: [523, 440, 349, 262],
};
const NOTE_SECONDS = 0.11;
// Long enough for the computer's answer to a tap, and its tune.
const IDLE_MS = 4000;
// Some speech engines never report the end of a sentence.
const MOST_MS_PER_LETTER = 130;
// And one that a screen reader is using may never begin it.
const MOST_MS_TO_BEGIN = 1200;
// Apple's joke and robot voices. Safari tells them by their address, and other browsers by name.
const NOVELTY =
  /eloquence|speech\.synthesis\.voice|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
// Android lists no voice for a language without a country, such as its Arabic, yet speaks it.
const SPEAKS_UNLISTED = /Android/.test(navigator.userAgent);

const speech = window.speechSynthesis;
const sentences = new Set();
let speechDeadline = 0;
let maySpeak = false;
let afterCancel = Promise.resolve();
let context;
let idleTimer;

// The first call starts loading the voices, which arrive late.
speech?.getVoices();

/** The device's best voice for the first of these language tags that it has. */
function voiceFor(tags) {
  const voices = speech.getVoices().filter((voice) => !NOVELTY.test(voice.voiceURI));
  voices.sort((a, b) => b.default - a.default || b.localService - a.localService);
  for (const tag of tags) {
    const fits = (voice) => `${voice.lang.replace("_", "-")}-`.toLowerCase().startsWith(`${tag.toLowerCase()}-`);
    const voice = voices.find(fits);
    if (voice) return voice;
  }
}

/** A running context keeps the phone's audio hardware awake, even when it is silent. */
function rest() {
  context?.suspend().catch(() => {});
}

/** iOS allows this outside a tap once it has been done inside one. */
function runForAWhile() {
  context.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = setTimeout(rest, IDLE_MS);
}

/** Call inside every tap: phones allow no sound before one, and iOS takes it back when locked. */
export function wake() {
  // With speech-dispatcher, an empty sentence would jam Chromium's voice for good.
  if (!maySpeak) speech?.speak(new SpeechSynthesisUtterance(" "));
  // Some keys do not count as a tap.
  maySpeak ||= navigator.userActivation?.isActive ?? true;
  try {
    if (context?.state === "interrupted") {
      context.close().catch(() => {});
      context = undefined;
    }
    context ??= new AudioContext();
    runForAWhile();
  } catch {
    // The game plays on in silence.
  }
}

export function beep(...names) {
  if (!context || document.hidden) return;
  runForAWhile();
  names.flatMap((name) => TUNES[name]).forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const oscillator = context.createOscillator();
    const volume = context.createGain();
    oscillator.type = "triangle";
    oscillator.frequency.value = frequency;
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS * 1.5);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + NOTE_SECONDS * 1.5);
  });
}

/**
 * `tags` are space-separated, from the most exact language to the most general.
 * The result's `wasSaid` turns true if the voice reaches the end of the text.
 */
export function speak(text, tags) {
  const outcome = { wasSaid: false };
  if (!speech || document.hidden) return outcome;
  const languages = tags.split(" ");
  const voice = voiceFor(languages);
  if (!voice && !SPEAKS_UNLISTED) return outcome;
  const sentence = new SpeechSynthesisUtterance(text);
  sentence.voice = voice ?? null;
  sentence.lang = voice?.lang ?? languages.at(-1);
  // An unlisted voice may be no voice at all. One that was hushed is no longer among the sentences.
  sentence.onend = () => (outcome.wasSaid = sentences.delete(sentence) && Boolean(voice));
  sentence.onerror = () => sentences.delete(sentence);
  sentences.add(sentence);
  speechDeadline = Math.max(speechDeadline, performance.now() + MOST_MS_TO_BEGIN);
  sentence.onstart = () => (speechDeadline = performance.now() + MOST_MS_TO_BEGIN + text.length * MOST_MS_PER_LETTER);
  afterCancel.then(() => sentences.has(sentence) && speech.speak(sentence));
  return outcome;
}

export function isSpeaking() {
  return sentences.size > 0 && performance.now() < speechDeadline;
}

export function hush() {
  speechDeadline = 0;
  if (!sentences.size) return;
  sentences.clear();
  speech.cancel();
  // Safari drops a sentence that is queued in the same task as a cancel.
  afterCancel = new Promise((resolve) => setTimeout(resolve));
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  hush();
  rest();
});
