import { polygonShape, type Vector2 } from '../index.js';
import { chainShape } from './body-shape.js';
import type { Fixture, FixtureSettings } from './fixture.js';

/** Positions on a line are whole numbers of these steps in a unit, so that the ends of two edges match exactly. */
export const STEPS_PER_UNIT = 1024;
/** A bevel is this many times as long as it is deep. */
const BEVEL_RUN = 20;

/** The edges of one material that have their solid on one side of a line. */
interface Track {
  readonly material: FixtureSettings;
  /** 1 if the solid lies to the left of the line's direction, and -1 if to the right. */
  readonly side: number;
  /** How the number of edges changes at each position. Where one edge ends and the next begins, there is no entry. */
  readonly changes: Map<number, number>;
}

/** A stretch of a track that faces open space. */
interface Run {
  readonly track: Track;
  readonly start: number;
  readonly end: number;
}

/** The edges of tiles that lie on one straight line. It joins those that meet, and drops those between two solids. */
export class EdgeLine {
  /** The body's fixtures for this line, by a key that says what they are. */
  readonly fixtures = new Map<string, Fixture>();
  readonly #tracks: Track[] = [];

  /** @param offset How far the line lies to the left of the origin, in steps. */
  constructor(
    private readonly direction: Vector2,
    private readonly offset: number,
  ) {}

  /** Adds an edge between two positions, or with a count of -1 takes it away. It runs counter-clockwise around its solid. */
  count(material: FixtureSettings, from: number, to: number, count: number): void {
    const side = from < to ? 1 : -1;
    let track = this.#tracks.find((each) => each.material === material && each.side === side);
    if (!track) this.#tracks.push((track = { material, side, changes: new Map() }));
    change(track.changes, Math.min(from, to), count);
    change(track.changes, Math.max(from, to), -count);
  }

  /**
   * The fixtures that the line needs, by key. Two materials need two fixtures, and a sliding box would catch on the end
   * of the second. So each reaches under the other with a shallow bevel, `depth` units deep.
   */
  surfaces(depth: number): Map<string, () => Fixture> {
    const runs = this.#exposedRuns();
    const byStart = new Map(runs.map((run) => [run.start * 3 + run.track.side, run]));
    const byEnd = new Map(runs.map((run) => [run.end * 3 + run.track.side, run]));
    const bevelUnder = (run?: Run): number =>
      run ? Math.min(run.end - run.start, depth * BEVEL_RUN * STEPS_PER_UNIT) : 0;
    return new Map(
      runs.map(({ track, start, end }) => {
        const before = bevelUnder(byEnd.get(start * 3 + track.side));
        const after = bevelUnder(byStart.get(end * 3 + track.side));
        const create = (): Fixture => {
          const points = [this.#pointAt(start, 0), this.#pointAt(end, 0)];
          if (after > 0) points.push(this.#pointAt(end + after, depth * track.side));
          if (before > 0) points.push(this.#pointAt(start - before, depth * track.side));
          return { ...track.material, shape: points.length > 2 ? polygonShape(points) : chainShape(points) };
        };
        return [[this.#tracks.indexOf(track), start, end, before, after, depth].join(), create];
      }),
    );
  }

  #exposedRuns(): Run[] {
    const positions = [...new Set(this.#tracks.flatMap(({ changes }) => [...changes.keys()]))].sort((a, b) => a - b);
    const states = this.#tracks.map((track) => ({ track, count: 0, start: undefined as number | undefined }));
    const runs: Run[] = [];
    for (const position of positions) {
      for (const state of states) state.count += state.track.changes.get(position) ?? 0;
      for (const state of states) {
        const { track, count, start } = state;
        const isExposed = count > 0 && !states.some((other) => other.count > 0 && covers(other.track, track));
        state.start = isExposed ? (start ?? position) : undefined;
        // A run of a few steps is only rounding.
        if (!isExposed && start !== undefined && position - start > 4) runs.push({ track, start, end: position });
      }
    }
    return runs;
  }

  /** @param left Units to the left of the line. */
  #pointAt(position: number, left: number): Vector2 {
    const { x, y } = this.direction;
    const [along, across] = [position / STEPS_PER_UNIT, this.offset / STEPS_PER_UNIT + left];
    return { x: x * along - y * across, y: y * along + x * across };
  }
}

/** Tiles in other groups cover nothing, because a body may pass through them. */
function covers({ side, material }: Track, other: Track): boolean {
  return side !== other.side && material.group === other.material.group && material.mask === other.material.mask;
}

function change(changes: Map<number, number>, position: number, by: number): void {
  const sum = (changes.get(position) ?? 0) + by;
  if (sum === 0) changes.delete(position);
  else changes.set(position, sum);
}
