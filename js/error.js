// The dialog that says why the game cannot start or go on.

import { byId, config } from "./config.js";

const html = document.documentElement;
const dialog = byId("error");
/** The key of the message on show. */
let shown;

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

function putInWords() {
  const words = config.errorWords[html.lang];
  byId("error-title").textContent = words["error.title"];
  byId("error-text").textContent = words[shown];
  byId("error-close").textContent = words["error.close"];
  byId("retry").textContent = words["error.retry"];
}

export function showError(key, detail = "", retry = reload) {
  shown = key;
  putInWords();
  byId("error-detail").textContent = detail;
  byId("retry").onclick = retry;
  if (dialog.open) return;
  if (isReady()) return dialog.showModal();
  // A modal dialog would take Android's Back and the language switch. The styles hide the rest of the menu.
  dialog.show();
  html.toggleAttribute("data-failed", true);
}

export function hideError() {
  html.removeAttribute("data-failed");
  dialog.close();
}

// The page comes with the dialog open, for a browser in which this script does not run.
dialog.open = false;
dialog.removeAttribute("data-no-script");
byId("no-script").remove();
byId("error-close").addEventListener("click", hideError);
addEventListener("change", () => dialog.open && putInWords());
