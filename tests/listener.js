// Notes what the page sounds and announces, and gives it voices that end when told to.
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
      if (!sentence.text) return void heard.unlocks.push(navigator.userActivation.isActive);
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
