import { checkFinite, warnOfUnknownKeys } from '../checks/checks.js';
import { magnitude, type Vector2 } from '../math/vector.js';
import type { Collider } from './collider.js';
import { CollisionWorld } from './collision-world.js';
import { Hull } from './hull.js';
import { Manifold, overlap } from './overlap.js';
import { sweep } from './sweep.js';

/** What came of a `moveAndSlide`. */
export interface Slide {
  /** How far it really went. */
  readonly moved: Vector2;
  /** The solids that stopped or pushed it, in order, each with the normal out of its surface. */
  readonly hits: { readonly collider: Collider; readonly normal: Vector2 }[];
  /** A floor faces up and a ceiling down, to within 45 degrees. Anything steeper is a wall. */
  readonly onFloor: boolean;
  readonly onCeiling: boolean;
  readonly onWall: boolean;
}

/** Options for `moveAndSlide`. */
export interface SlideOptions {
  /** For a platformer: a floor stops the downward part of the way, so that gravity does not drag it down a ramp. */
  gripFloors?: boolean;
}

/** World units. An overlap this shallow is only rounding, and stops nothing. */
const GRAZE = 1e-6;
const MAX_TURNS = 6;
const MIN_FLOOR_NORMAL = 0.707;
const UPRIGHT_WAYS = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/**
 * Moves a collider, or its node, by (x, y) in the world. It stops at solids, however fast it goes, and slides along
 * them for the rest of the way. If it starts inside one, it is first pushed out.
 */
export function moveAndSlide(collider: Collider, x: number, y: number, options: SlideOptions = {}): Slide {
  const { gripFloors = false } = options;
  warnOfUnknownKeys('moveAndSlide', options, ['gripFloors']);
  const world = collider._owner;
  if (!(world instanceof CollisionWorld))
    throw new Error('moveAndSlide: the collider is in no world. Add it to one, or add its node to a scene.');
  const wanted = { x: checkFinite('moveAndSlide: x', x), y: checkFinite('moveAndSlide: y', y) };
  const hull = collider._placedHull;
  const start = { x: hull.x, y: hull.y };
  const solidsNear = (margin: number): Collider[] =>
    world
      ._near(hull, { x: 0, y: 0 }, collider.mask, margin + GRAZE)
      .filter((other) => other.solid && other !== collider && (other.mask & collider.group) !== 0);

  const hits: Slide['hits'] = [];
  for (let turn = 0; turn < MAX_TURNS && pushOut(hull, solidsNear, hits); turn++);
  slide(hull, wanted, solidsNear(magnitude(x, y)), hits, gripFloors);

  const moved = { x: hull.x - start.x, y: hull.y - start.y };
  collider._binding?.moveBy(moved.x, moved.y);
  const rises = hits.map(({ normal }) => normal.y);
  return {
    moved,
    hits,
    onFloor: rises.some((rise) => rise >= MIN_FLOOR_NORMAL),
    onCeiling: rises.some((rise) => rise <= -MIN_FLOOR_NORMAL),
    onWall: rises.some((rise) => Math.abs(rise) < MIN_FLOOR_NORMAL),
  };
}

/** Leaves the solids that it is in, by the shortest way that ends in the open if there is one. False if it is in none. */
function pushOut(hull: Hull, solidsNear: (margin: number) => Collider[], hits: Slide['hits']): boolean {
  const holders = (placed: Hull, solids: Collider[]): Found[] =>
    meetingsWith(
      solids,
      (solid, meeting) => solid.solid === true && overlap(placed, solid._hull, meeting) && meeting.depth > GRAZE,
    );
  const inside = holders(hull, solidsNear(0));
  if (inside.length === 0) return false;

  // Out of one tile of a floor, the shortest way may be sideways into the next. So each way is tried against them all.
  const reach = inside.reduce((widest, { collider }) => Math.max(widest, spanOf(collider._hull)), 0) + spanOf(hull);
  const exits = [...inside.map(({ normal }) => normal), ...UPRIGHT_WAYS]
    .map((normal) => {
      const back = { x: -normal.x * reach, y: -normal.y * reach };
      const last = firstHit(
        shifted(hull, normal, reach),
        back,
        inside.map(({ collider }) => collider),
      );
      return { normal, collider: (last ?? inside[0]).collider, length: reach * (1 - (last?.meeting.time ?? 0)) };
    })
    .sort((first, second) => first.length - second.length);
  const { normal, collider, length } =
    exits.find((exit) => holders(shifted(hull, exit.normal, exit.length), solidsNear(exit.length)).length === 0) ??
    exits[0];
  hull.x += normal.x * length;
  hull.y += normal.y * length;
  hits.push({ collider, normal });
  return true;
}

const spanOf = ({ left, bottom, right, top }: Hull): number => right - left + top - bottom;

/** A stand-in for the hull, some way along. */
function shifted(hull: Hull, way: Readonly<Vector2>, share: number): Hull {
  return Object.assign(new Hull(), hull, { x: hull.x + way.x * share, y: hull.y + way.y * share });
}

function slide(
  hull: Hull,
  wanted: Vector2,
  solids: readonly Collider[],
  hits: Slide['hits'],
  gripFloors: boolean,
): void {
  let way = wanted;
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const hit = firstHit(hull, way, solids);
    const time = hit?.meeting.time ?? 1;
    hull.x += way.x * time;
    hull.y += way.y * time;
    if (!hit) return;
    hits.push({ collider: hit.collider, normal: hit.normal });
    const isGripped = gripFloors && hit.normal.y >= MIN_FLOOR_NORMAL;
    way = along({ x: way.x * (1 - time), y: (isGripped ? Math.max(0, way.y) : way.y) * (1 - time) }, hit.normal);
    // In a corner, sliding on would lead back the way it came.
    if (way.x * wanted.x + (isGripped ? 0 : way.y * wanted.y) <= 0) return;
  }
}

function firstHit(hull: Hull, way: Vector2, solids: readonly Collider[]): Found | undefined {
  const found = meetingsWith(
    solids,
    ({ solid, _hull }, meeting) =>
      sweep(hull, way, _hull, GRAZE, meeting) &&
      (solid === true || (meeting.depth === 0 && meeting.normalY <= -MIN_FLOOR_NORMAL)),
  ).sort((first, second) => first.meeting.time - second.meeting.time);
  const soonest = found.filter(
    ({ meeting }) => (meeting.time - found[0].meeting.time) * magnitude(way.x, way.y) <= GRAZE,
  );
  // Where two tiles of one surface meet, the next tile's corner is hit at the same moment as this tile's face. Sliding
  // along the face clears the corner, but not the other way round.
  const clearsOthers = (hit: Found): boolean => {
    const rest = along(way, hit.normal);
    const moved = shifted(hull, way, hit.meeting.time);
    return soonest.every((other) => other === hit || !sweep(moved, rest, other.collider._hull, GRAZE, new Manifold()));
  };
  return (soonest.length > 1 && soonest.find(clearsOthers)) || soonest[0];
}

interface Found {
  readonly collider: Collider;
  readonly meeting: Manifold;
  /** Out of the collider. */
  readonly normal: Vector2;
}

function meetingsWith(solids: readonly Collider[], test: (solid: Collider, meeting: Manifold) => boolean): Found[] {
  return solids.flatMap((collider) => {
    const meeting = new Manifold();
    return test(collider, meeting)
      ? { collider, meeting, normal: { x: 0 - meeting.normalX, y: 0 - meeting.normalY } }
      : [];
  });
}

/** The part of a way that runs along a surface. */
function along({ x, y }: Vector2, normal: Vector2): Vector2 {
  const into = x * normal.x + y * normal.y;
  return { x: x - normal.x * into, y: y - normal.y * into };
}
