// Draws a screen as `py/ui/browser/page.py` and `js/form.js` would.
({ layers, dialogs, form, words }) => {
  const byId = (id) => document.getElementById(id);
  const all = (selector) => [...document.querySelectorAll(selector)];
  for (const [id, markup] of Object.entries(layers)) byId(id).innerHTML = markup;
  Object.assign(document.documentElement, {
    lang: words["language.tag"],
    dir: words["language.direction"],
  });
  for (const each of all("[data-text]")) {
    each.textContent =
      words[each.dataset.text.replace(/{(\w+)}/, (_, name) => form[name] ?? false)];
  }
  for (const each of all("[data-label]")) each.ariaLabel = words[each.dataset.label];
  for (const each of all("[data-when]")) {
    const holds = each.dataset.when
      .split(" ")
      .every((pair) => pair.endsWith(`=${form[pair.split("=")[0]]}`));
    each[each.options ? "disabled" : "hidden"] = !holds;
  }
  for (const each of all("#choices input")) each.checked = form[each.name] === each.value;
  for (const each of all("#choices select")) each.value = form[each.name];
  byId("table-layer").inert = dialogs.includes("setup");
  for (const id of dialogs) id === "setup" ? byId(id).show() : byId(id).showModal();
  return document.fonts.ready.then(() => {});
};
