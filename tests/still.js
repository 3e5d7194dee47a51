// Draws a screen as `py/ui/browser/page.py` would. `stills.py` serves the game's own `js/form.js`.
async ({ layers, dialogs, form }) => {
  const byId = (id) => document.getElementById(id);
  for (const dialog of document.querySelectorAll("dialog[open]:not(#replay)")) dialog.close();
  for (const [id, markup] of Object.entries(layers)) {
    if (byId(id).drawn !== markup) byId(id).innerHTML = byId(id).drawn = markup;
  }
  (await import("/sources/js/form.js")).show(form);
  byId("table-layer").inert = dialogs.includes("setup");
  for (const id of dialogs) id === "setup" ? byId(id).show() : byId(id).showModal();
  await document.fonts.ready;
};
