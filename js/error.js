// The dialog that says why the game cannot start or go on.

import { byId, config } from "./config.js";

const html = document.documentElement;
const dialog = byId("error");
/** What the dialog has made inert, and must give back when it closes. */
const blocked = [];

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

/** Covers the page without being modal, since a modal dialog would take Android's Back. */
function block() {
  dialog.show();
  blocked.push(...[...document.body.children].filter((element) => element !== dialog && !element.inert));
  for (const element of blocked) element.inert = true;
}

export function showError(key, detail = "", retry = reload) {
  const words = config.errorWords[html.lang];
  byId("error-title").textContent = words["error.title"];
  byId("error-text").textContent = words[key];
  byId("error-detail").textContent = detail;
  byId("error-close").textContent = words["error.close"];
  byId("retry").textContent = words["error.retry"];
  byId("retry").onclick = retry;
  if (dialog.open) return;
  // Until Python is ready, there is nothing to close the dialog for.
  if (isReady()) dialog.showModal();
  else block();
}

export function hideError() {
  for (const element of blocked.splice(0)) element.inert = false;
  dialog.close();
}

// The page comes with the dialog open, for a browser in which this script does not run.
dialog.open = false;
dialog.removeAttribute("data-no-script");
byId("no-script").remove();
byId("error-close").addEventListener("click", hideError);
