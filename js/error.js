// The dialog that says why the game cannot start or go on.

import { byId } from "./config.js";

const html = document.documentElement;
const dialog = byId("error");
const words = JSON.parse(byId("error-words").textContent);
let blocking = false;

export const isReady = () => html.hasAttribute("data-ready");

export function showError(key, detail = "", retry = () => location.reload()) {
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

byId("error-close").addEventListener("click", hideError);
dialog.addEventListener("cancel", (event) => blocking && event.preventDefault());
// Browsers let a page refuse only some presses of Escape or Back.
dialog.addEventListener("close", () => blocking && !dialog.open && dialog.showModal());
