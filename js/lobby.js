// Lets the player use the modal while Python loads. Its rules come from the build, as `config.cases`.

import * as audio from "./audio.js";
import { byId, config } from "./config.js";
import * as form from "./form.js";

const listening = new AbortController();
const settings = form.recall();
export const state = { settings, helpOpen: false, pressed: "", tap: [], touched: false };

function isStored(key) {
  try {
    return localStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}

function choose(name, value) {
  const before = { ...settings };
  settings[name] = value;
  show();
  form.remember(Object.fromEntries(Object.entries(settings).filter(([key, now]) => now !== before[key])));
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
  byId("loading-text").dataset.text = state.pressed ? "load.queued" : "load.progress";
  form.show(settings);
}

function press({ target, detail, clientX, clientY }) {
  const id = target.closest("button")?.id;
  state.touched = true;
  if (id === "sound") {
    choose("sound", !settings.sound);
  } else if (id === "help") {
    state.helpOpen = !state.helpOpen;
    show();
    byId("help-text").scrollIntoView({ block: "nearest" });
  } else if (["start", "resume", "lessons"].includes(id)) {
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
  byId("resume").hidden = !setup.toggleAttribute("data-same", isStored(config.matchKey));
  byId("aside").classList.toggle("awaited", config.asideKeys.some(isStored));
  show();
  setup.addEventListener("change", ({ target }) => target.name in settings && choose(target.name, target.value), { signal });
  setup.addEventListener("click", press, { signal });
  setup.show();
  byId(byId("resume").hidden ? "start" : "resume").focus();
}

export function leaveLobby() {
  listening.abort();
  return state;
}
