// Lets the player use the menu while Python loads. A press that needs Python is kept for it.

import * as audio from "./audio.js";
import { byId, config } from "./config.js";
import * as form from "./form.js";
import "./taps.js";

const listening = new AbortController();
const { keys, matches } = config;

/** The key of the match that these choices name. */
const keyFor = (given) =>
  Object.keys(matches).find((key) => Object.entries(matches[key]).every(([name, value]) => `${given[name]}` === value));

/** The key that an earlier release's save is going to get. */
function keyIn(text) {
  try {
    const save = JSON.parse(text);
    return save.challenge ? keys.prefix : keyFor(save);
  } catch {
    return undefined;
  }
}

/** The keys that have a match, and that of the one played last. */
function findMatches() {
  try {
    const names = Object.keys(localStorage);
    const older = names.filter((name) => name === keys.old || name.startsWith(keys.oldPrefix));
    const saved = [...names.filter((name) => name.startsWith(keys.prefix)), ...older.map((name) => keyIn(localStorage[name]))];
    const last = keyIn(localStorage[keys.old]) ?? saved.find((key) => key === localStorage[keys.last]);
    return { saved: saved.filter(Boolean), last };
  } catch {
    return { saved: [] };
  }
}

const { saved, last } = findMatches();
const choices = { ...form.recall(), ...matches[last], help: false };
export const state = { choices, pressed: "", tap: [], touched: false };

function show() {
  form.show({
    ...choices,
    queued: Boolean(state.pressed),
    returning: saved.length > 0,
    saved: saved.includes(keyFor(choices)),
    elsewhere: Boolean(last && !matches[last]),
  });
}

function choose(name, value) {
  choices[name] = value;
  show();
  if (name in config.defaults) form.remember({ [name]: value });
}

function press({ target, detail, clientX, clientY }) {
  const button = target.closest("button");
  const toggled = button?.dataset.toggles;
  state.touched = true;
  if (toggled) {
    choose(toggled, !choices[toggled]);
    byId(button.getAttribute("aria-controls"))?.scrollIntoView({ block: "nearest" });
  } else if (button) {
    state.pressed = button.id;
    state.tap = detail ? [clientX, clientY] : [];
    show();
    byId("loading").scrollIntoView({ block: "nearest" });
  }
  if (state.pressed && choices.sound) audio.wake();
}

export function openLobby() {
  const menu = byId("setup");
  const { signal } = listening;
  show();
  menu.addEventListener("change", ({ target }) => target.name in choices && choose(target.name, target.value), { signal });
  menu.addEventListener("click", press, { signal });
  menu.show();
  byId(byId("resume").hidden ? "start" : "resume").focus();
}

export function leaveLobby() {
  listening.abort();
  return state;
}
