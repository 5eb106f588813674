import { type Random, type RandomState, restoreRandom, ShapeNode, saveRandom } from 'hazel-web';
import { palette } from '../../kit/palette.js';

/** All that a save holds. */
export interface Progress {
  finds: number[];
  dice: RandomState;
}

export const FINDS = [
  { name: 'rock', gold: 0, color: palette.slate },
  { name: 'amber', gold: 1, color: palette.amber },
  { name: 'an emerald', gold: 5, color: palette.lime },
  { name: 'a sapphire', gold: 10, color: palette.sky },
  { name: 'a ruby', gold: 25, color: palette.coral },
];
const ODDS = [0, 0, 0, 1, 1, 1, 2, 2, 3, 4];
const GEM = [
  { x: -12, y: 3 },
  { x: 0, y: -11 },
  { x: 12, y: 3 },
  { x: 7, y: 10 },
  { x: -7, y: 10 },
];
const [COLUMNS, ROWS, CELL] = [8, 3, 38];

export const goldOf = (finds: readonly number[]): number => finds.reduce((sum, find) => sum + FINDS[find].gold, 0);

/** The game. Its dice are saved with it, so after a load the same finds come again. */
export class Mine extends ShapeNode {
  finds: number[] = [];

  constructor(private readonly dice: Random) {
    super({ width: COLUMNS * CELL, height: ROWS * CELL });
    this.redraw();
  }

  dig(): string {
    const find = this.dice.pick(ODDS);
    this.finds.push(find);
    this.redraw();
    return FINDS[find].name;
  }

  toProgress(): Progress {
    return { finds: this.finds, dice: saveRandom(this.dice) };
  }

  restore({ finds, dice }: Progress): void {
    restoreRandom(this.dice, dice);
    this.finds = finds;
    this.redraw();
  }

  /** Shows the deepest rows. */
  private redraw(): void {
    const first = Math.max(0, Math.floor(this.finds.length / COLUMNS) + 1 - ROWS) * COLUMNS;
    this.clear();
    for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
      const x = ((cell % COLUMNS) + 0.5) * CELL;
      const y = (ROWS - 0.5 - Math.floor(cell / COLUMNS)) * CELL;
      const find = this.finds.at(first + cell);
      this.addRect(x, y, CELL - 4, CELL - 4, { fill: find === undefined ? 0x6b5442 : palette.night, cornerRadius: 7 });
      if (find === undefined) continue;
      const gem = GEM.map((corner) => ({ x: x + corner.x, y: y + corner.y }));
      if (find === 0) this.addCircle(x, y, 7, { fill: FINDS[find].color });
      else this.addPolygon(gem, { fill: FINDS[find].color });
    }
  }
}
