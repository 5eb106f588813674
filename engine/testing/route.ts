import type { ActionScores } from './action-scores.js';
import type { MonkeyAction } from './monkey-actions.js';
import type { State } from './state-graph.js';

/** How many of the nearest states a search looks at. */
const MAX_SEARCH = 1000;
/** How much of a state's appeal is left after each step of the way to it. */
const DISCOUNT = 0.96;

/** The action to take in each state along a way. */
export type Route = Map<State, MonkeyAction>;

interface Visit {
  readonly share: number;
  readonly via?: readonly [State, MonkeyAction];
}

/** The shortest known way to the state that appeals most, for its distance. It is empty if that is `start`. */
export function findRoute(start: State, scores: ActionScores): Route {
  const visits = new Map<State, Visit>([[start, { share: 1 }]]);
  let [best, bestAppeal] = [start, 0];
  for (const [state, { share }] of visits) {
    // No appeal is above 1, so nothing further away can win.
    if (share <= bestAppeal) break;
    const appeal = share * scores.appealOf(state);
    if (appeal > bestAppeal) [best, bestAppeal] = [state, appeal];
    if (visits.size > MAX_SEARCH) continue;
    for (const { action, to } of scores.exitsOf(state))
      if (!visits.has(to)) visits.set(to, { share: share * DISCOUNT, via: [state, action] });
  }
  const route: Route = new Map();
  for (let via = visits.get(best)?.via; via; via = visits.get(via[0])?.via) route.set(...via);
  return route;
}
