// Notes what the page sounds and announces, and gives it voices that end when told to.
window.heard = { beeps: [], speech: [], announcements: [], cancels: 0 };
window.voices = ["en-US", "ar-SA", "ar-MA", "fr-FR"];
window.slowVoice = false;

const speaking = [];
window.finishSpeech = () => speaking.splice(0).forEach((sentence) => sentence.onend());
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(window, "speechSynthesis", {
  configurable: true,
  value: {
    getVoices: () => voices.map((lang) => ({ lang })),
    speak(sentence) {
      if (!sentence.text) return;
      heard.speech.push([sentence.voice.lang, sentence.text]);
      speaking.push(sentence);
      if (!slowVoice) queueMicrotask(finishSpeech);
    },
    cancel() {
      heard.cancels += 1;
      finishSpeech();
    },
  },
});

const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  heard.beeps.push([this.type, this.frequency.value, this.context.state]);
  start.call(this, when);
};

new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "announcements") heard.announcements.push(...[...addedNodes].map((line) => line.textContent));
  }
}).observe(document, { childList: true, subtree: true });
