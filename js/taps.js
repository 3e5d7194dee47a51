// A tap can move a dialog's controls under the finger. The rest of that burst reaches none of them.
// This is not left to py/ui/kit/taps.py, since a form's fields act by themselves, and before Python.

import { config } from "./config.js";

const { seconds, finger, mouse } = config.burst;
let slop = finger;
let last; // the latest tap of the burst, with the id of the control that the burst began on

function guard(event) {
  const { target, detail, clientX: x, clientY: y, timeStamp: time } = event;
  if (!detail) return;
  const id = target.closest("button, input, select, [data-on]")?.id;
  const isRepeat = last?.id && time - last.time < 1000 * seconds && Math.hypot(x - last.x, y - last.y) <= slop;
  if (isRepeat && id !== last.id && target.closest(".panel, #outside")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  if (event.type === "click") last = { id: event.defaultPrevented && isRepeat ? last.id : id, x, y, time };
}

addEventListener("pointerdown", ({ pointerType }) => (slop = pointerType === "mouse" ? mouse : finger), true);
// A select opens at the first of these.
addEventListener("mousedown", guard, true);
addEventListener("click", guard, true);
