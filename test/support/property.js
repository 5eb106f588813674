/** What a property test's callbacks throw on purpose. */
export class Boom extends Error {}

/** Runs `act`, and lets only the test's own errors pass in silence. */
export function despiteBooms(app, act) {
  app.onError = (error) => {
    if (!(error instanceof Boom)) throw error;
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
