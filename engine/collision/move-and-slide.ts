import { checkFinite, warnOfUnknownKeys } from '../checks/checks.js';
import { magnitude, type Vector2 } from '../math/vector.js';
import type { Collider } from './collider.js';
import { CollisionWorld } from './collision-world.js';
import { Hull } from './hull.js';
import { Manifold, overlap } from './overlap.js';
import { sweep } from './sweep.js';

/** The result of `moveAndSlide`. */
export interface Slide {
  /** How far the collider actually moved, in world units. */
  readonly moved: Vector2;
  /** The solids that stopped or pushed the collider, in order, each with the normal out of its surface. */
  readonly hits: { readonly collider: Collider; readonly normal: Vector2 }[];
  /** A floor faces up and a ceiling down, to within 45 degrees. Anything steeper is a wall. */
  readonly onFloor: boolean;
  readonly onCeiling: boolean;
  readonly onWall: boolean;
}

/** Options for `moveAndSlide`. */
export interface SlideOptions {
  /** For a platformer: a floor stops the downward motion, so that gravity does not drag the collider down a ramp. */
  gripFloors?: boolean;
}

/** World units. An overlap this shallow is only rounding, and stops nothing. */
const GRAZE = 1e-6;
const MAX_ITERATIONS = 6;
const MIN_FLOOR_NORMAL = 0.707;
const AXIS_DIRECTIONS = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/**
 * Moves a collider, or the node that it follows, by (x, y) in world units. The collider stops at solids at any speed,
 * and slides along them for the rest of the motion. If it starts inside a solid, it is first pushed out.
 */
export function moveAndSlide(collider: Collider, x: number, y: number, options: SlideOptions = {}): Slide {
  const { gripFloors = false } = options;
  warnOfUnknownKeys('moveAndSlide', options, ['gripFloors']);
  const world = collider._world;
  if (!(world instanceof CollisionWorld))
    throw new Error('moveAndSlide: the collider is in no world. Add it to one, or add its node to a scene.');
  if (collider._binding && !collider._binding.moveBy)
    throw new TypeError("moveAndSlide: the collider's binding has no moveBy method. Give it one.");
  const wanted = { x: checkFinite('moveAndSlide: x', x), y: checkFinite('moveAndSlide: y', y) };
  const hull = collider._placedHull;
  const start = { x: hull.x, y: hull.y };
  const solidsNear = (margin: number): Collider[] =>
    world
      ._near(hull, { x: 0, y: 0 }, collider.mask, margin + GRAZE, true)
      .filter((other) => other !== collider && (other.mask & collider.group) !== 0);

  const hits: Slide['hits'] = [];
  // A collider that starts in the open searches only once.
  let solids = solidsNear(magnitude(x, y));
  if (overlapping(hull, solids).length > 0) {
    for (let iteration = 0; iteration < MAX_ITERATIONS && pushOut(hull, solidsNear, hits); iteration++);
    solids = solidsNear(magnitude(x, y));
  }
  slide(hull, wanted, solids, hits, gripFloors);

  const moved = { x: hull.x - start.x, y: hull.y - start.y };
  collider._markMoved();
  collider._binding?.moveBy?.(moved.x, moved.y);
  const rises = hits.map(({ normal }) => normal.y);
  return {
    moved,
    hits,
    onFloor: rises.some((rise) => rise >= MIN_FLOOR_NORMAL),
    onCeiling: rises.some((rise) => rise <= -MIN_FLOOR_NORMAL),
    onWall: rises.some((rise) => Math.abs(rise) < MIN_FLOOR_NORMAL),
  };
}

/** Pushes the hull out of solids, by the shortest exit that ends in the open, if any. Returns false if it was in none. */
function pushOut(hull: Hull, solidsNear: (margin: number) => Collider[], hits: Slide['hits']): boolean {
  const inside = overlapping(hull, solidsNear(0));
  if (inside.length === 0) return false;

  // Out of one tile of a floor, the shortest exit may be sideways into the next, so each exit is tested against them all.
  const reach = inside.reduce((widest, { collider }) => Math.max(widest, spanOf(collider._hull)), 0) + spanOf(hull);
  const exits = [...inside.map(({ normal }) => normal), ...AXIS_DIRECTIONS]
    .map((normal) => {
      const back = { x: -normal.x * reach, y: -normal.y * reach };
      const last = firstHit(
        shifted(hull, normal, reach),
        back,
        inside.map(({ collider }) => collider),
      );
      return { normal, collider: (last ?? inside[0]).collider, length: reach * (1 - (last?.manifold.time ?? 0)) };
    })
    .sort((first, second) => first.length - second.length);
  const { normal, collider, length } =
    exits.find((exit) => overlapping(shifted(hull, exit.normal, exit.length), solidsNear(exit.length)).length === 0) ??
    exits[0];
  hull.x += normal.x * length;
  hull.y += normal.y * length;
  hits.push({ collider, normal });
  return true;
}

/** The solids that a hull is inside. A one-way solid never counts. */
function overlapping(hull: Hull, solids: readonly Collider[]): SolidHit[] {
  return contactsWith(
    solids,
    (solid, manifold) => solid.solid === true && overlap(hull, solid._hull, manifold) && manifold.depth > GRAZE,
  );
}

const spanOf = ({ left, bottom, right, top }: Hull): number => right - left + top - bottom;

/** A copy of the hull, moved by a multiple of `motion`. */
function shifted(hull: Hull, motion: Readonly<Vector2>, factor: number): Hull {
  return Object.assign(new Hull(), hull, { x: hull.x + motion.x * factor, y: hull.y + motion.y * factor });
}

function slide(
  hull: Hull,
  wanted: Vector2,
  solids: readonly Collider[],
  hits: Slide['hits'],
  gripFloors: boolean,
): void {
  let motion = wanted;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const hit = firstHit(hull, motion, solids);
    const time = hit?.manifold.time ?? 1;
    hull.x += motion.x * time;
    hull.y += motion.y * time;
    if (!hit) return;
    hits.push({ collider: hit.collider, normal: hit.normal });
    const isGripped = gripFloors && hit.normal.y >= MIN_FLOOR_NORMAL;
    motion = along(
      { x: motion.x * (1 - time), y: (isGripped ? Math.max(0, motion.y) : motion.y) * (1 - time) },
      hit.normal,
    );
    // In a corner, sliding on would lead back against the wanted motion.
    if (motion.x * wanted.x + (isGripped ? 0 : motion.y * wanted.y) <= 0) return;
  }
}

function firstHit(hull: Hull, motion: Vector2, solids: readonly Collider[]): SolidHit | undefined {
  const found = contactsWith(
    solids,
    ({ solid, _hull }, manifold) =>
      sweep(hull, motion, _hull, GRAZE, manifold) &&
      (solid === true || (manifold.depth === 0 && manifold.normalY <= -MIN_FLOOR_NORMAL)),
  ).sort((first, second) => first.manifold.time - second.manifold.time);
  const soonest = found.filter(
    ({ manifold }) => (manifold.time - found[0].manifold.time) * magnitude(motion.x, motion.y) <= GRAZE,
  );
  // Where two tiles of one surface meet, the next tile's corner is hit at the same moment as this tile's face. Sliding
  // along the face clears the corner, but not the other way round.
  const clearsOthers = (hit: SolidHit): boolean => {
    const rest = along(motion, hit.normal);
    const moved = shifted(hull, motion, hit.manifold.time);
    return soonest.every((other) => other === hit || !sweep(moved, rest, other.collider._hull, GRAZE, new Manifold()));
  };
  return (soonest.length > 1 && soonest.find(clearsOthers)) || soonest[0];
}

interface SolidHit {
  readonly collider: Collider;
  readonly manifold: Manifold;
  /** Points out of the collider. */
  readonly normal: Vector2;
}

function contactsWith(solids: readonly Collider[], test: (solid: Collider, manifold: Manifold) => boolean): SolidHit[] {
  return solids.flatMap((collider) => {
    const manifold = new Manifold();
    return test(collider, manifold)
      ? { collider, manifold, normal: { x: 0 - manifold.normalX, y: 0 - manifold.normalY } }
      : [];
  });
}

/** The part of a motion that is parallel to a surface. */
function along({ x, y }: Vector2, normal: Vector2): Vector2 {
  const into = x * normal.x + y * normal.y;
  return { x: x - normal.x * into, y: y - normal.y * into };
}
