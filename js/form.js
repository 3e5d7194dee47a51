// Shows the settings in the menu's form, and stores them. py/ui/shell/menu/form.py draws that form.

import { byId, config } from "./config.js";

const field = (name) => byId("choices").elements[name];
const all = (selector) => document.querySelectorAll(selector);

function stored() {
  try {
    const found = JSON.parse(localStorage.getItem(config.settingsKey));
    return found?.constructor === Object ? found : {};
  } catch {
    return {};
  }
}

/** A value that the form does not offer falls back to its default. */
export function recall() {
  const found = stored();
  const settings = { ...config.defaults };
  for (const [name, usual] of Object.entries(settings)) {
    const offered = typeof usual === "boolean" ? [true, false] : [...field(name)].map(({ value }) => value);
    if (offered.includes(found[name])) settings[name] = found[name];
  }
  return settings;
}

/** Until Python is ready. It takes only what has changed, so that another tab's choices stay. */
export function remember(changes) {
  try {
    const settings = { version: config.settingsVersion, ...config.defaults, ...stored(), ...changes };
    localStorage.setItem(config.settingsKey, JSON.stringify(settings));
  } catch {
    // Python reports blocked storage, once there is a match to save.
  }
}

export function show(state) {
  const words = config.words[state.language];
  const holds = (condition) => Object.entries(state).some((entry) => entry.join("=") === condition);
  Object.assign(document.documentElement, { lang: words["language.tag"], dir: words["language.direction"] });
  byId("setup").toggleAttribute("data-returning", state.returning);
  for (const [name, value] of Object.entries(state)) {
    if (typeof value === "string") field(name).value = value;
  }
  for (const element of all("[data-when]")) {
    const applies = element.dataset.when.split(" ").every(holds);
    // A select stays in sight, on its first option.
    element[element.options ? "disabled" : "hidden"] = !applies;
    if (element.disabled) element.selectedIndex = 0;
  }
  for (const element of all("[data-text]")) {
    const text = words[element.dataset.text.replace(/{(\w+)}/, (_, name) => state[name] ?? false)];
    if (element.textContent !== text) element.textContent = text;
  }
  for (const element of all("[data-label]")) element.setAttribute("aria-label", words[element.dataset.label]);
  for (const element of all("[data-toggles][aria-controls]")) {
    element.setAttribute("aria-expanded", state[element.dataset.toggles]);
  }
}

// The styles show a focus ring only after a key.
addEventListener("keydown", () => document.documentElement.toggleAttribute("data-keys", true), true);
addEventListener("pointerdown", () => document.documentElement.toggleAttribute("data-keys", false), true);
