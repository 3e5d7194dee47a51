// Notes what the page sounds and announces, and gives it voices and pauses that end when told to.
window.heard = { beeps: [], speech: [], voices: [], unlocks: [], announcements: [], cancels: 0 };
window.voices = ["en-US", "ar-SA", "ar-MA", "fr-FR"];
window.slowVoice = false;

const speaking = [];
// As in Safari, a sentence is lost if it comes in the same task as a cancel.
let isCancelling = false;
window.finishSpeech = () => speaking.splice(0).forEach((sentence) => sentence.onend());
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(window, "speechSynthesis", {
  configurable: true,
  value: {
    // A voice is a language tag, or an object that says more.
    getVoices: () =>
      voices.map((voice) => ({ voiceURI: "", default: false, localService: true, ...(voice.lang ? voice : { lang: voice }) })),
    speak(sentence) {
      if (sentence.text === " ") return void heard.unlocks.push(navigator.userActivation.isActive);
      if (isCancelling) return;
      heard.speech.push([sentence.lang, sentence.text]);
      heard.voices.push(sentence.voice?.voiceURI);
      speaking.push(sentence);
      if (!slowVoice) queueMicrotask(finishSpeech);
    },
    cancel() {
      heard.cancels += 1;
      isCancelling = true;
      nextTask(() => (isCancelling = false));
      finishSpeech();
    },
  },
});

const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  const beep = [this.type, this.frequency.value, "queued"];
  heard.beeps.push(beep);
  this.addEventListener("ended", () => (beep[2] = "played"));
  start.call(this, when);
};

new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "announcements") heard.announcements.push(...[...addedNodes].map((line) => line.textContent));
  }
}).observe(document, { childList: true, subtree: true });

// The game sounds a play one task after its frame. This outlasts a test's paused clock.
const nextFrame = requestAnimationFrame.bind(window);
const nextTask = setTimeout.bind(window);
window.afterPaint = () => new Promise((done) => nextFrame(() => nextTask(done, 20)));

// A screenshot, as a canvas whose pixels can be read.
window.canvasOf = async (base64) => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt());
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return canvas;
};

window.centreInView = (element) => {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  if (!width) throw new Error(`#${element.id} does not show`);
  return [x + width / 2, y + height / 2];
};

// Once the game runs, a wait no longer than the longest picture ends at once, unless a test holds it.
let held;
window.pauses = {
  longest: 0,
  hold: () => void (held = []),
  release() {
    held.forEach((step) => nextTask(step));
    held = undefined;
  },
};
window.setTimeout = (step, ms) => {
  const isPause = ms > 0 && ms <= pauses.longest && document.querySelector("html[data-ready]");
  if (isPause && held) return void held.push(step);
  return nextTask(step, isPause ? 0 : ms);
};
