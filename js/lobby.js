// Lets the player use the modal while Python loads. Its rules come from the build, as `config.cases`.

import * as audio from "./audio.js";
import { byId, config } from "./config.js";

const controls = byId("choices").elements;
const listening = new AbortController();
const settings = { ...config.defaults };
const choices = Object.keys(settings).filter((name) => name !== "sound");
export const state = { settings, helpOpen: false, pressed: "", tap: [], touched: false };

function stored() {
  try {
    const found = JSON.parse(localStorage.getItem(config.settingsKey));
    return found?.constructor === Object ? found : {};
  } catch {
    return {};
  }
}

function restore() {
  const found = stored();
  for (const name of choices) {
    if ([...controls[name]].some((option) => option.value === found[name])) settings[name] = found[name];
  }
  settings.sound = found.sound !== false;
  try {
    byId("resume").hidden = localStorage.getItem(config.matchKey) === null;
  } catch {
    // With storage blocked there is no save.
  }
}

/** Stores only what has changed, so that another tab's choices stay. */
function choose(name, value) {
  const before = { ...settings };
  settings[name] = value;
  show();
  const changed = Object.fromEntries(Object.entries(settings).filter(([key, now]) => now !== before[key]));
  try {
    const all = { version: config.settingsVersion, ...settings, ...stored(), ...changed };
    localStorage.setItem(config.settingsKey, JSON.stringify(all));
  } catch {
    // Python reports blocked storage, once there is a match to save.
  }
}

function show() {
  const now = { ...settings, helpOpen: state.helpOpen };
  for (const { when, forced, marks } of config.cases) {
    if (Object.keys(when).some((name) => when[name] !== now[name])) continue;
    Object.assign(settings, forced);
    for (const [id, attributes] of Object.entries(marks)) {
      for (const [name, value] of Object.entries(attributes)) {
        if (value === null) byId(id).removeAttribute(name);
        else byId(id).setAttribute(name, value);
      }
    }
  }
  for (const name of choices) controls[name].value = settings[name];
  byId("loading-text").dataset.text = state.pressed ? "load.queued" : "load.progress";

  const text = config.words[settings.language];
  Object.assign(document.documentElement, { lang: text["language.tag"], dir: text["language.direction"] });
  for (const element of document.querySelectorAll("[data-text]")) {
    if (element.textContent !== text[element.dataset.text]) element.textContent = text[element.dataset.text];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", text[element.dataset.label]);
  }
}

function press({ target: { id }, detail, clientX, clientY }) {
  state.touched = true;
  if (id === "sound") {
    choose("sound", !settings.sound);
  } else if (id === "help") {
    state.helpOpen = !state.helpOpen;
    show();
    byId("help-text").scrollIntoView({ block: "nearest" });
  } else if (id === "start" || id === "resume") {
    state.pressed = id;
    state.tap = detail ? [clientX, clientY] : [];
    show();
    byId("loading").scrollIntoView({ block: "nearest" });
  }
  if (state.pressed && settings.sound) audio.wake();
}

export function openLobby() {
  const setup = byId("setup");
  const { signal } = listening;
  restore();
  show();
  setup.addEventListener("change", ({ target }) => choose(target.name, target.value), { signal });
  setup.addEventListener("click", press, { signal });
  // Escape can close either dialog, and there is nothing behind them yet.
  const reopen = () => setup.open || byId("error").open || setup.showModal();
  for (const dialog of [setup, byId("error")]) dialog.addEventListener("close", reopen, { signal });
  setup.showModal();
  byId(byId("resume").hidden ? "start" : "resume").focus();
}

export function leaveLobby() {
  listening.abort();
  return state;
}
