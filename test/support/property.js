/** What a property test's callbacks throw on purpose. */
export class Boom extends Error {}

/** Runs `act`, and lets only the test's own errors pass in silence, and those whose message matches `refusals`. */
export function despiteBooms(app, act, refusals) {
  app.onError = (error) => {
    if (!(error instanceof Boom || refusals?.test(error.message))) throw error;
  };
  try {
    act();
  } catch (error) {
    app.onError(error);
  }
}

/** Runs `play(seed)` for each seed, and names the seed that fails. */
export function forSeeds(count, play) {
  for (let seed = 1; seed <= count; seed++) {
    try {
      play(seed);
    } catch (error) {
      error.message = `With seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}
