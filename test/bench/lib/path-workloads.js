import { seeded } from './sprites.js';

const SEARCHES = 4;

/** A maze with corridors one cell wide, dug depth first, with a few more walls opened to make loops. 1 is a wall. */
function digMaze(size, rand) {
  const walls = new Uint8Array(size * size).fill(1);
  const isRoom = (cell) => cell > size && cell < size * (size - 1) && cell % size > 0 && cell % size < size - 1;
  const trail = [size + 1];
  walls[size + 1] = 0;
  while (trail.length > 0) {
    const cell = trail.at(-1);
    const ways = [1, -1, size, -size].filter(
      (way) => isRoom(cell + way) && isRoom(cell + 2 * way) && walls[cell + 2 * way],
    );
    if (ways.length === 0) trail.pop();
    else {
      const way = ways[Math.floor(rand() * ways.length)];
      walls[cell + way] = walls[cell + 2 * way] = 0;
      trail.push(cell + 2 * way);
    }
  }
  for (let cell = 0; cell < walls.length; cell++) if (isRoom(cell) && rand() < 0.005) walls[cell] = 0;
  return walls;
}

/** The number of steps from one cell to another, by a breadth-first search. */
function stepsBetween(walls, size, from, to) {
  const steps = new Int32Array(walls.length).fill(-1);
  const queue = [from];
  steps[from] = 0;
  for (const cell of queue) {
    for (const next of [cell + 1, cell - 1, cell + size, cell - size]) {
      if (walls[next] || steps[next] >= 0) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return steps[to];
}

export const pathWorkloads = {
  /** A* in four directions between opposite corners of a 512x512 maze. The time is that of one search. */
  W20(scale = 1) {
    const size = 2 * Math.round(256 * Math.sqrt(scale));
    const walls = digMaze(size, seeded(20));
    const far = size - 3;
    const corners = [1, far].flatMap((row) => [1, far].map((column) => ({ column, row })));
    const trips = corners.map((from, at) => ({ from, to: corners[SEARCHES - 1 - at] }));
    const indexOf = ({ column, row }) => row * size + column;
    return {
      n: size * size,
      repeat: SEARCHES,
      size,
      walls,
      trips,
      advance: (app) => app.prepare?.(),
      /** Each path must join its corners by steps through open cells, and be as short as the oracle's. */
      verify(app) {
        const paths = app.paths().map((cells) => cells.map(indexOf));
        const ok = trips.every(({ from, to }, trip) => {
          const path = paths[trip];
          const isStep = (cell, at) => !walls[cell] && [1, size].includes(Math.abs(cell - path[at]));
          const hasEnds = path[0] === indexOf(from) && path.at(-1) === indexOf(to);
          return (
            hasEnds &&
            path.slice(1).every(isStep) &&
            path.length - 1 === stepsBetween(walls, size, path[0], path.at(-1))
          );
        });
        return { ok, note: `${paths.map(({ length }) => length - 1).join(', ')} steps` };
      },
    };
  },
};

/** An app whose steps search each trip in turn. `cellsOf` converts what `search` returned, outside the timed span. */
export function searchingInTurn({ trips }, search, cellsOf) {
  const results = [];
  let trip = 0;
  return {
    step() {
      results[trip] = search(trips[trip], trip);
      trip = (trip + 1) % trips.length;
    },
    paths: () => results.map(cellsOf),
  };
}
