// The settings and the page's fixed words. The lobby uses these first, and Python afterwards.

import { byId, config } from "./config.js";

const controls = byId("choices").elements;
const choices = Object.keys(config.defaults).filter((name) => name !== "sound");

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
  const offered = choices.filter((name) => [...controls[name]].some(({ value }) => value === found[name]));
  return { ...config.defaults, ...Object.fromEntries(offered.map((name) => [name, found[name]])), sound: found.sound !== false };
}

/** Takes only what has changed, so that another tab's choices stay. */
export function remember(changes) {
  try {
    const all = { version: config.settingsVersion, ...config.defaults, ...stored(), ...changes };
    localStorage.setItem(config.settingsKey, JSON.stringify(all));
  } catch {
    // Python reports blocked storage, once there is a match to save.
  }
}

export function show(settings) {
  for (const name of choices) controls[name].value = settings[name];
  const text = config.words[settings.language];
  Object.assign(document.documentElement, { lang: text["language.tag"], dir: text["language.direction"] });
  for (const element of document.querySelectorAll("[data-text]")) {
    if (element.textContent !== text[element.dataset.text]) element.textContent = text[element.dataset.text];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", text[element.dataset.label]);
  }
}
