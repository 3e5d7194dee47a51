// Lets the player use the modal while Python loads. Python then takes it over.

import * as audio from "./audio.js";
import { byId, config } from "./config.js";

const CHOICES = ["mode", "players", "rules", "level", "language"];
const controls = byId("choices").elements;
const listening = new AbortController();
export const state = { sound: true, helpOpen: false, pressed: "", touched: false };

const words = () => config.words[controls.language.value];

function restoreSettings() {
  try {
    byId("resume").hidden = localStorage.getItem(config.matchKey) === null;
    const stored = JSON.parse(localStorage.getItem(config.settingsKey)) ?? {};
    for (const name of CHOICES) {
      const offered = [...controls[name]].some((option) => option.value === stored[name]);
      if (offered) controls[name].value = stored[name];
    }
    state.sound = stored.sound !== false;
  } catch {
    // Blocked storage or damaged settings leave the defaults.
  }
}

function show() {
  const { mode, rules, players } = controls;
  players.disabled = mode.value === "solo" || rules.value === "classic";
  if (players.disabled) players.value = "2";
  Object.assign(byId("setup").dataset, { mode: mode.value, rules: rules.value });
  byId("sound").dataset.text = state.sound ? "sound.on" : "sound.off";
  byId("loading-text").dataset.text = state.pressed ? "load.queued" : "load.progress";
  byId("help").setAttribute("aria-expanded", state.helpOpen);
  byId("help-text").hidden = !state.helpOpen;

  const text = words();
  Object.assign(document.documentElement, { lang: text["language.tag"], dir: text["language.direction"] });
  for (const element of document.querySelectorAll("[data-text]")) {
    if (element.textContent !== text[element.dataset.text]) element.textContent = text[element.dataset.text];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", text[element.dataset.label]);
  }
}

function press(event) {
  state.touched = true;
  const action = event.target.dataset.action;
  if (!action || event.detail > 1) return;
  if (action === "sound") state.sound = !state.sound;
  if (action === "help") state.helpOpen = !state.helpOpen;
  if (action === "start" || action === "resume") state.pressed = action;
  if (state.pressed && state.sound) audio.wake();
  show();
}

export function openLobby() {
  const setup = byId("setup");
  const { signal } = listening;
  restoreSettings();
  show();
  setup.addEventListener("change", show, { signal });
  setup.addEventListener("click", press, { signal });
  // Escape can close either dialog, and there is nothing behind them yet.
  const reopen = () => setup.open || byId("error").open || setup.showModal();
  for (const dialog of [setup, byId("error")]) dialog.addEventListener("close", reopen, { signal });
  setup.showModal();
}

export function leaveLobby() {
  listening.abort();
  return state;
}
