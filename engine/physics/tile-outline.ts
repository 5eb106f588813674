import { directionBetween, type Vector2 } from '../index.js';
import { EdgeLine, STEPS_PER_UNIT } from './edge-line.js';
import type { FixtureSettings } from './fixture.js';
import type { RigidBody } from './rigid-body.js';

/** The lines that run in one direction, by their offsets. */
interface Parallels {
  readonly direction: Vector2;
  readonly lines: Map<number, EdgeLine>;
}

/** An edge of a kind of tile, relative to the centre of its cell. */
export interface TileEdge {
  readonly from: Vector2;
  readonly to: Vector2;
  readonly parallels: Parallels;
}

/** Keeps a body's fixtures as the outline of many polygons, with one fixture for each straight stretch. */
export class TileOutline {
  readonly #parallels = new Map<string, Parallels>();
  readonly #changed = new Set<EdgeLine>();

  constructor(private readonly body: RigidBody) {}

  /** The edges of a counter-clockwise polygon. */
  edgesOf(points: readonly Vector2[]): TileEdge[] {
    return points.flatMap((to, index) => {
      const from = points.at(index - 1) as Vector2;
      if (from.x === to.x && from.y === to.y) return [];
      const { x, y } = directionBetween(from, to);
      const [keyX, keyY] = [Math.round(x * 1e6), Math.round(y * 1e6)];
      const sign = keyX > 0 || (keyX === 0 && keyY > 0) ? 1 : -1;
      const key = `${keyX * sign} ${keyY * sign}`;
      const parallels = this.#parallels.get(key) ?? { direction: { x: x * sign, y: y * sign }, lines: new Map() };
      this.#parallels.set(key, parallels);
      return { from, to, parallels };
    });
  }

  /** Adds the edges of a tile at a position, or with a count of -1 takes them away. */
  count(edges: readonly TileEdge[], at: Vector2, material: FixtureSettings, count: number): void {
    for (const { from, to, parallels } of edges) {
      const { direction, lines } = parallels;
      const { x, y } = direction;
      const offset = steps(x * (at.y + from.y) - y * (at.x + from.x));
      let line = lines.get(offset);
      if (!line) lines.set(offset, (line = new EdgeLine(direction, offset)));
      const start = steps(x * (at.x + from.x) + y * (at.y + from.y));
      line.count(material, start, steps(x * (at.x + to.x) + y * (at.y + to.y)), count);
      this.#changed.add(line);
    }
  }

  /** Replaces the fixtures that have changed. The others stay, and what sleeps on them sleeps on. */
  update(bevelDepth: number): void {
    for (const line of this.#changed) {
      const wanted = line.surfaces(bevelDepth);
      for (const [key, fixture] of line.fixtures) {
        if (wanted.has(key)) continue;
        this.body.removeFixture(fixture);
        line.fixtures.delete(key);
      }
      for (const [key, create] of wanted)
        if (!line.fixtures.has(key)) line.fixtures.set(key, this.body.addFixture(create()));
    }
    this.#changed.clear();
  }
}

const steps = (units: number): number => Math.round(units * STEPS_PER_UNIT);
