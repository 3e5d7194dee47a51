// The dialog that says why the game cannot start or go on.

import { byId } from "./config.js";

const html = document.documentElement;
const dialog = byId("error");
const words = JSON.parse(byId("error-words").textContent);
let blocking = false;

export class LoadError extends Error {
  constructor(key, detail) {
    super(detail);
    this.key = key;
  }
}

export const isReady = () => html.hasAttribute("data-ready");

/** Reloading with no signal would swap the game for the browser's error page. */
async function reload() {
  try {
    if (/^https?:$/.test(location.protocol)) await fetch(location.href, { cache: "reload", mode: "no-cors" });
    location.reload();
  } catch {
    showError("error.offline");
  }
}

export function showError(key, detail = "", retry = reload) {
  byId("error-text").textContent = words[html.lang][key];
  byId("error-detail").textContent = detail;
  byId("retry").onclick = retry;
  // Until Python is ready, there is nothing to go back to.
  blocking = !isReady();
  if (!dialog.open) dialog.showModal();
}

export function hideError() {
  blocking = false;
  dialog.close();
}

// The page comes with the dialog open, for a browser in which this script does not run.
dialog.open = false;
byId("no-script").remove();
byId("error-close").addEventListener("click", hideError);
dialog.addEventListener("cancel", (event) => blocking && event.preventDefault());
// Browsers let a page refuse only some presses of Escape or Back.
dialog.addEventListener("close", () => blocking && !dialog.open && dialog.showModal());
