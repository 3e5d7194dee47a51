// The game's voice and beeps. Without a fitting voice, or without audio, these do nothing.

const TUNES = { capture: [523, 784], miss: [220], point: [988, 1319], win: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.11;
// Some speech engines never report the end of a sentence.
const MOST_MS_PER_LETTER = 130;

const speech = window.speechSynthesis;
const sentences = new Set();
let speechDeadline = 0;
let context;

// The first call starts loading the voices, which arrive late.
speech?.getVoices();

/** The device's voice for the first of these space-separated language tags that it has. */
function voiceFor(tags) {
  const voices = speech?.getVoices() ?? [];
  for (const tag of tags.toLowerCase().split(" ")) {
    const fits = (voice) => `${voice.lang.toLowerCase().replace("_", "-")}-`.startsWith(`${tag}-`);
    const voice = voices.find(fits);
    if (voice) return voice;
  }
}

/** Call inside a tap: phones allow no sound before one. */
export function wake() {
  // iOS lets a page speak later only if it first did so inside a tap.
  if (!context) speech?.speak(new SpeechSynthesisUtterance(""));
  try {
    context ??= new AudioContext();
    context.resume().catch(() => {});
  } catch {
    // The game plays on in silence.
  }
}

export function beep(...names) {
  if (!context) return;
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

export function speak(text, tags) {
  const voice = voiceFor(tags);
  if (!voice) return;
  const sentence = new SpeechSynthesisUtterance(text);
  sentence.voice = voice;
  sentence.lang = voice.lang;
  sentence.onend = sentence.onerror = () => sentences.delete(sentence);
  sentences.add(sentence);
  speechDeadline = Math.max(speechDeadline, performance.now()) + 1000 + text.length * MOST_MS_PER_LETTER;
  speech.speak(sentence);
}

export function isSpeaking() {
  return sentences.size > 0 && performance.now() < speechDeadline;
}

export function hush() {
  if (sentences.size) speech.cancel();
  sentences.clear();
  speechDeadline = 0;
}
