// Returns what is wrong with the layout on screen, and where its fixed parts are.
(mustFit) => {
  const faults = [];
  const name = (element) => element.id || `${element.tagName}.${element.className} ${element.textContent}`;
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const dialog = document.querySelector("dialog[open]");
  const root = document.documentElement;

  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (mustFit && root.scrollHeight > innerHeight) faults.push("the page scrolls");
  if (dialog && dialog.scrollWidth > dialog.clientWidth) faults.push("the dialog scrolls sideways");
  if (dialog && !within(box(dialog), new DOMRect(0, 0, innerWidth, innerHeight))) faults.push("the dialog is cut off");

  for (const holder of all("header, #scores li, .seat, .felt, #status, #hand, #round-end, #replay-story, #help-text, .verdict")) {
    for (const part of holder.querySelectorAll("li, p, b, .card, .tally > *, button, .backs")) {
      if (part.checkVisibility() && !part.matches('[aria-pressed="true"], [aria-pressed="true"] *') && !within(box(part), box(holder))) {
        faults.push(`${name(part)} leaves ${name(holder)}`);
      }
    }
  }
  for (const chip of all(".chip")) {
    if (getComputedStyle(chip, "::before").content !== "none") faults.push(`${name(chip)} has a stray mark`);
  }
  for (const table of all("#summary table")) {
    if (!within(box(table), box(document.getElementById("table")))) faults.push("the breakdown leaves the table");
  }

  const controls = all(`${dialog ? "dialog[open]" : "#game"} :is(button, select, input)`);
  controls.forEach((control, index) => {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is ${width} by ${height}`);
    for (const other of controls.slice(index + 1)) {
      if (overlap(box(control), box(other))) faults.push(`${name(control)} overlaps ${name(other)}`);
    }
  });
  return { faults, places: JSON.stringify(all("#table, #status, #hand").map(box).map((b) => [b.y + scrollY, b.height])) };
}
