// Sets the text's scale in per cent, if one is given, and returns what is wrong with the layout on screen.
(scale) => {
  if (scale) document.documentElement.style.fontSize = `${scale}%`;
  const faults = [];
  const name = (element) => element.id || `${element.tagName}.${element.className} ${element.textContent.slice(0, 30)}`;
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const top = dialog ?? document.getElementById("game");
  const all = (selector) => [...top.querySelectorAll(selector)].filter((each) => each.checkVisibility() && !each.closest(".unseen"));
  const box = (element) => element.getBoundingClientRect();
  const within = (a, b, slack = 1) => a.left >= b.left - slack && a.right <= b.right + slack && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const scroller = (element) => element.closest("#replay-marks, #replay-page, #rounds > div");
  const root = document.documentElement;

  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const each of dialog ? [dialog, ...all("#replay-page, #rounds > div")] : []) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`${name(each)} scrolls sideways`);
  }
  if (dialog && !within(box(dialog), new DOMRect(0, 0, innerWidth, innerHeight))) faults.push("the dialog is cut off");
  if (scale === 100 && !dialog) {
    const parts = all("#table, #hand, #new-round").map(box);
    const height = Math.max(...parts.map((part) => part.bottom)) - Math.min(...parts.map((part) => part.top));
    if (height > innerHeight) faults.push(`the table and the hand need ${height}px`);
  }

  // Every line of text, card and control: none may touch another, or leave what holds it.
  const things = all("button:not(.term), select, input, .card, .chip, .backs, .fan").filter((each) => !each.parentElement.closest("button, .fan")).map((each) => [each, box(each)]);
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility() || parent.closest(".unseen, option")) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < 12.99) faults.push(`${name(parent)} is ${size}px`);
    const range = document.createRange();
    range.selectNode(text);
    for (const line of range.getClientRects()) {
      // The font's own box is taller than its letters.
      const ink = new DOMRect(line.x, line.y + line.height / 2 - size * 0.4, line.width, size * 0.65);
      const control = parent.closest("button:not(.term), label, .card, .chip");
      if (!control) things.push([parent, ink]);
      else if (!within(ink, box(control), 2)) faults.push(`the text leaves ${name(control)}`);
    }
  }
  things.forEach(([thing, place], index) => {
    const holder = thing.parentElement.closest("li, .seat, .felt, #status, #replay-told, #help-text");
    if (holder && !within(place, box(holder), 2)) faults.push(`${name(thing)} leaves ${name(holder)}`);
    for (const [other, otherPlace] of things.slice(index + 1)) {
      if (thing !== other && scroller(thing) === scroller(other) && overlap(place, otherPlace)) faults.push(`${name(thing)} overlaps ${name(other)}`);
    }
  });
  for (const control of all("button:not(.term), select, input")) {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is ${width} by ${height}`);
  }
  return { faults, scrolls: dialog ? 0 : root.scrollHeight - innerHeight };
}
