// Times a case at both of its sizes, and judges the ratio.

/** Every case gets the first number of tries. One that is over its limit gets more, in case noise put it there. */
const TRIES = 2;
const MOST_TRIES = 10;
/** A case gets no further try after this long. */
const BUDGET_MS = 4000;
/**
 * A case that names a cache effect may reach this ratio, if it stays within it from 10 N to 100 N too. A quadratic term
 * that lifts the first ratio over 15 would lift the second over 43.
 */
const CACHE_LIMIT = 25;

/** The part of a case that can pass between processes. */
export const descriptionOf = (testCase) => ({ ...testCase, prepare: undefined });

async function compare(testCase, time, leastTries) {
  const { size, limit, frames = 1 } = testCase;
  const deadline = performance.now() + BUDGET_MS;
  let [small, large] = [Infinity, Infinity];
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    large = Math.min(large, await time(testCase, 10 * size));
    small = Math.min(small, await time(testCase, size));
    if ((tries >= leastTries && large <= limit * small) || performance.now() > deadline) break;
  }
  return { small: small / frames, large: large / frames, ratio: large / small, ok: large <= limit * small };
}

/** As `compare`. A case that is over its limit and names a cache effect is timed at the next size too. */
async function judge(testCase, time) {
  await time(testCase, testCase.size); // Warms the code up.
  const outcome = await compare(testCase, time, TRIES);
  if (outcome.ok || !testCase.cacheEffect || outcome.ratio > CACHE_LIMIT) return outcome;
  const next = await compare({ ...testCase, size: 10 * testCase.size, limit: CACHE_LIMIT }, time, 1);
  return { ...outcome, nextRatio: next.ratio, ok: next.ok };
}

/** A result for each case whose name matches. `time(testCase, size)` gives the milliseconds of one checked run. */
export async function compareSizes(cases, pattern, time) {
  const results = [];
  for (const testCase of cases.filter(({ name }) => new RegExp(pattern).test(name))) {
    const outcome = await judge(testCase, time).catch((error) => ({ ok: false, error: error.message }));
    results.push({ ...descriptionOf(testCase), ...outcome });
  }
  return results;
}
