// Draws a screen as `py/ui/browser/page.py` would. `stills.py` serves the game's own `js/form.js`.
async ({ layers, dialogs, form }) => {
  const byId = (id) => document.getElementById(id);
  for (const [id, markup] of Object.entries(layers)) byId(id).innerHTML = markup;
  (await import("/sources/js/form.js")).show(form);
  byId("table-layer").inert = dialogs.includes("setup");
  for (const id of dialogs) id === "setup" ? byId(id).show() : byId(id).showModal();
  await document.fonts.ready;
};
