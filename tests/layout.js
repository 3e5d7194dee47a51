// Returns what is wrong with the layout on screen, and what has to be scrolled.
(insets) => {
  const faults = [];
  const name = (element) => element.id || `${element.tagName}.${element.className} ${element.textContent.slice(0, 24)}`;
  const dialog = [...document.querySelectorAll("dialog[open]:not(#replay)")].pop();
  const top = dialog ?? document.getElementById("game");
  const shows = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".for-readers, option, .capture:not([data-landing])") && getComputedStyle(element).clipPath === "none";
  const all = (selector) => [...top.querySelectorAll(selector)].filter(shows);
  const box = (element) => element.getBoundingClientRect();
  const within = (a, b, slack) => a.left >= b.left - slack && a.right <= b.right + slack && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const scrolls = [top, ...all("#status, #result, #replay-summary, #ranking")].filter((each) => each.scrollHeight > each.clientHeight + 1);
  const scroller = (element) => element.closest(".scroller") ?? scrolls.findLast((each) => each.contains(element)) ?? top;

  const { left = 0, right = 0, top: above = 0, bottom = 0 } = insets;
  const safe = new DOMRect(left, above, innerWidth - left - right, innerHeight - above - bottom);
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page itself scrolls");
  if (top.scrollWidth > top.clientWidth + 1) faults.push(`${name(top)} is cut at its side`);
  if (dialog && !within(box(dialog), safe, 1)) faults.push("the dialog is cut off");

  // These lie on cards on purpose.
  const isOnCards = (element) => element.closest(".on-hand, [data-last], #shout, [data-players='4'] .backs, .quick-fan, .fan, .heap, #chart");
  const things = all("button:not(.term), select, textarea, input:not([type=radio]), .radios label, .card, .chip, .back, .caption")
    .filter((each) => !each.parentElement.closest("button, .radios label"))
    .map((each) => [each, box(each)]);
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!text.data.trim() || !shows(parent)) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < 12.99) faults.push(`${name(parent)} is ${size}px`);
    const range = document.createRange();
    range.selectNode(text);
    const isCut = getComputedStyle(parent).textOverflow === "ellipsis" && parent.clientWidth && range.getBoundingClientRect().width > parent.clientWidth;
    for (const line of isCut ? [box(parent)] : range.getClientRects()) {
      // The font's own box is taller than its letters.
      const ink = new DOMRect(line.x, line.y + line.height / 2 - size * 0.4, line.width, size * 0.65);
      const holder = parent.closest("button:not(.term), .radios label, .card, .chip, .caption");
      if (!holder) things.push([parent, ink]);
      else if (!within(ink, box(holder), 0.5)) faults.push(`the text leaves ${name(holder)}`);
    }
  }
  const apart = things.filter(([thing]) => !isOnCards(thing));
  for (const [thing, place] of things) {
    const holder = thing.parentElement.closest("td, th, #scores li, #table, #status, #help-text");
    const mayLeave = scroller(thing) !== top && !scroller(thing).contains(holder) || scrolls.includes(scroller(thing)) || thing.closest("[data-last]");
    if (holder && !mayLeave && !within(place, box(holder), 1)) faults.push(`${name(thing)} leaves ${name(holder)}`);
    if (!dialog && !scrolls.length && scroller(thing) === top && !within(place, safe, 1)) faults.push(`${name(thing)} is off the screen`);
  }
  apart.forEach(([thing, place], index) => {
    for (const [other, otherPlace] of apart.slice(index + 1)) {
      if (thing !== other && scroller(thing) === scroller(other) && overlap(place, otherPlace)) faults.push(`${name(thing)} overlaps ${name(other)}`);
    }
  });
  // A word in a sentence, and a slot, which only repeats what a second tap on the card does, may be smaller.
  for (const control of all("button:not(.term, .warning, #table .card, .slot), select, input")) {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is ${width} by ${height}`);
  }
  const [label, hand] = [".named", "#hand"].map((each) => all(each).map(box)[0]);
  if (label && hand && (hand.top - label.bottom > Math.max(24, label.height * 1.2) || label.right < hand.left || label.left > hand.right)) faults.push("the hand's name is not on it");
  const fans = all(".held .backs").map(box).sort((a, b) => a.left - b.left);
  if (fans.some((fan, index) => index && fan.left - fans[index - 1].right < 8)) faults.push("two fans run together");
  return { faults, scrolls: scrolls.filter((each) => each.id !== "ranking").map((each) => `${name(each)} by ${each.scrollHeight - each.clientHeight}`) };
}
