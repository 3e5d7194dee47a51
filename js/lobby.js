// Lets the player use the menu while Python loads. A press that needs Python is kept for it.

import * as audio from "./audio.js";
import { byId, config } from "./config.js";
import * as form from "./form.js";

const listening = new AbortController();
const choices = { ...form.recall(), help: false };
export const state = { choices, pressed: "", tap: [], touched: false };

const show = () => form.show({ ...choices, queued: Boolean(state.pressed) });
const awaited = () => document.querySelectorAll("[data-if-stored]");

function storedEntries() {
  try {
    return Object.entries(localStorage).map((entry) => entry.join("="));
  } catch {
    return [];
  }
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
  const entries = storedEntries();
  for (const element of awaited()) {
    const pattern = new RegExp(element.dataset.ifStored);
    element.toggleAttribute("data-stored", entries.some((entry) => pattern.test(entry)));
  }
  show();
  menu.addEventListener("change", ({ target }) => target.name in choices && choose(target.name, target.value), { signal });
  menu.addEventListener("click", press, { signal });
  menu.show();
  byId(menu.hasAttribute("data-stored") ? "resume" : "start").focus();
}

/** Leaves the markup as the build wrote it, which is where Python draws on from. */
export function leaveLobby() {
  listening.abort();
  for (const element of awaited()) element.removeAttribute("data-stored");
  return state;
}
