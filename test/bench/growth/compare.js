// Times a case at both of its sizes, and judges the ratio.

/** Every case gets the first number of tries. One that is over its limit gets more, in case noise put it there. */
const TRIES = 3;
const MOST_TRIES = 10;
/** A case gets no further try after this long. */
const BUDGET_MS = 4000;

/** The part of a case that can pass between processes. */
export const descriptionOf = (testCase) => ({ ...testCase, prepare: undefined });

async function compare(testCase, time) {
  const { size, limit, frames = 1 } = testCase;
  const deadline = performance.now() + BUDGET_MS;
  await time(testCase, size); // Warms the code up.
  let [small, large] = [Infinity, Infinity];
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    large = Math.min(large, await time(testCase, 10 * size));
    small = Math.min(small, await time(testCase, size));
    if ((tries >= TRIES && large <= limit * small) || performance.now() > deadline) break;
  }
  return { small: small / frames, large: large / frames, ratio: large / small, ok: large <= limit * small };
}

/** A result for each case whose name matches. `time(testCase, size)` gives the milliseconds of one checked run. */
export async function compareSizes(cases, pattern, time) {
  const results = [];
  for (const testCase of cases.filter(({ name }) => new RegExp(pattern).test(name))) {
    const outcome = await compare(testCase, time).catch((error) => ({ ok: false, error: error.message }));
    results.push({ ...descriptionOf(testCase), ...outcome });
  }
  return results;
}
