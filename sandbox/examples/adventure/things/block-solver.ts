/** A room of blocks. A cell is the number `row * stride + column`, so a step is 1 or `stride`. */
export interface Board {
  stride: number;
  floor: ReadonlySet<number>;
  plates: readonly number[];
}

/** One push: the block in the cell `from` moves by `step`. */
export interface Push {
  from: number;
  step: number;
}

/** The fewest pushes that leave a block on every plate, or undefined if there is no way. It searches breadth first. */
export function solve(board: Board, blocks: readonly number[], hero: number): Push[] | undefined {
  const steps = [1, -1, board.stride, -board.stride];
  const queue = [{ blocks, hero, pushes: [] as Push[] }];
  const seen = new Set<string>();
  for (const { blocks, hero, pushes } of queue) {
    if (board.plates.every((plate) => blocks.includes(plate))) return pushes;
    const isFree = (cell: number): boolean => board.floor.has(cell) && !blocks.includes(cell);
    const reach = new Set([hero]);
    for (const cell of reach) for (const step of steps) if (isFree(cell + step)) reach.add(cell + step);

    // Two positions are the same if the blocks are, and the hero can walk from one to the other.
    const key = `${Math.min(...reach)} ${blocks.toSorted((one, other) => one - other).join()}`;
    if (seen.has(key)) continue;
    seen.add(key);
    for (const from of blocks)
      for (const step of steps) {
        if (!reach.has(from - step) || !isFree(from + step)) continue;
        const moved = blocks.map((block) => (block === from ? from + step : block));
        queue.push({ blocks: moved, hero: from, pushes: [...pushes, { from, step }] });
      }
  }
  return undefined;
}
