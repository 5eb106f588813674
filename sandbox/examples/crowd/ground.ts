import { Drawing, type Graphics, type MapCell, PathGrid, SceneNode } from 'hazel-web';

export const CELL = 25;
export const WALL = Infinity;
export const GRASS = 1;
const WATER = 4;
const ROAD = 0.6;

const COSTS: Record<string, number> = { '#': WALL, '.': GRASS, '~': WATER, '=': ROAD };
const PLAN = [
  '................................',
  '......#..........~~~............',
  '......#.........~~~~....#####...',
  '......#.........~~~.........#...',
  '..=======================...#...',
  '..=......#......~~~.....=...#...',
  '..=...#..#.....~~~......=.......',
  '..=...#..####..~~~..##..=.......',
  '..=...#........~~...##..=.......',
  '..=...####.....~~.......=.......',
  '..=...........~~~....####..###..',
  '..=...........~~~....#.......#..',
  '..=..#####...~~~~~...#.......#..',
  '..=......#..~~~~~~~..........#..',
  '..=......#..~~~~~~~..........#..',
  '..=...#..#...~~~~~...#.......#..',
  '..=...#.......~~~....####..###..',
  '..=...#........~~.......=.......',
  '..=======================.......',
  '......#........~~~..........##..',
  '......####.....~~~~...###...##..',
  '................~~~.............',
];

/** The park's grid, and a drawing of it that is made again only after a change. */
export class Ground extends SceneNode {
  readonly grid = new PathGrid({
    columns: PLAN[0].length,
    rows: PLAN.length,
    cellSize: CELL,
    cost: (column, row) => COSTS[PLAN[row][column]],
  });
  readonly #drawing = new Drawing(this, (graphics) => this.#draw(graphics));

  /** The cost of the ground at a point. Everything outside the park is a wall. */
  costAt(x: number, y: number): number {
    const { column, row } = this.grid.cellAt({ x, y });
    return this.grid.getCost(column, row);
  }

  /** Builds a wall, or takes one away. It does nothing outside the park. */
  setWall({ column, row }: MapCell, isWall: boolean): void {
    const planned = COSTS[PLAN[row]?.[column]];
    if (planned === undefined) return;
    this.grid.setCost(column, row, isWall ? WALL : planned === WALL ? GRASS : planned);
    this.#drawing.invalidate();
  }

  #draw(graphics: Graphics): void {
    const cells = PLAN.flatMap((line, row) =>
      Array.from(line, (_, column) => ({ column, row, ...this.grid.cellCenter(column, row) })),
    );
    const [width, height] = [PLAN[0].length * CELL, PLAN.length * CELL];
    graphics.drawRect(width / 2, height / 2, width, height, 0x1d3330);
    for (const { column, row, x, y } of cells) if ((column + row) % 2) graphics.drawRect(x, y, CELL, CELL, 0x203834);

    /** Fills the cells of one cost with rounded blocks, joined to their neighbours. */
    const fill = (cost: number, color: number, size: number, cornerRadius: number, lift = 0): void => {
      const has = (column: number, row: number): boolean =>
        PLAN[row]?.[column] !== undefined && this.grid.getCost(column, row) === cost;
      for (const { column, row, x, y } of cells) {
        if (!has(column, row)) continue;
        const [right, below] = [has(column + 1, row), has(column, row + 1)];
        graphics.drawRect(x, y + lift, size, size, color, { cornerRadius });
        if (right) graphics.drawRect(x + CELL / 2, y + lift, CELL, size, color);
        if (below) graphics.drawRect(x, y + lift - CELL / 2, size, CELL, color);
        if (right && below && has(column + 1, row + 1))
          graphics.drawRect(x + CELL / 2, y + lift - CELL / 2, CELL, CELL, color);
      }
    };
    fill(WATER, 0x1d4f6e, CELL + 2, 11);
    fill(WATER, 0x1a4468, CELL - 9, 8);
    fill(ROAD, 0x4a4a44, CELL, 8);
    fill(WALL, 0x3b455c, CELL - 1, 6, -1);
    fill(WALL, 0x7d89a6, CELL - 3, 6, 2);
  }
}
