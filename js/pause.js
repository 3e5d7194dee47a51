// The wait between two tries at the network.

const FIRST_MS = 2000;
const LONGEST_MS = 30_000;

/** Twice as long as the one before. It ends early when the network returns, or on `signal`. */
export function pause(earlierPauses, { longest = LONGEST_MS, signal } = {}) {
  return new Promise((resume) => {
    setTimeout(resume, Math.min(FIRST_MS * 2 ** earlierPauses, longest));
    addEventListener("online", resume, { once: true });
    signal?.addEventListener("abort", resume);
  });
}
