// The page's timers of a second or more run only when a test calls `passTime`.
{
  const real = { setTimeout, clearTimeout };
  const timers = new Map();
  let now = 0;
  // Negative, so that none is the number of a real timer.
  let lastId = 0;

  const add = (step, ms, every) => (timers.set(--lastId, { step, due: now + ms, every }), lastId);
  window.setTimeout = (step, ms) => (ms >= 1000 ? add(step, ms) : real.setTimeout.call(window, step, ms));
  window.setInterval = (step, ms) => add(step, ms, ms);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id) || real.clearTimeout.call(window, id);

  /** Each timer that falls due runs once. */
  window.passTime = (ms) => {
    now += ms;
    for (const [id, timer] of [...timers]) {
      if (timer.due > now || !timers.has(id)) continue;
      if (timer.every) timer.due = now + timer.every;
      else timers.delete(id);
      timer.step();
    }
  };
}
