// The scenes that every physics engine gets, and the oracles that check them. Lengths are world units, with y up.
import { COLORS, HEIGHT, seeded, WIDTH } from '../lib/sprites.js';

/** The side of a box, and the diameter of a ball. */
export const SIZE = 24;
export const UNITS_PER_METER = 50;
export const GRAVITY = 9.81 * UNITS_PER_METER;
export const ZOOM = 0.5;
export const WORLD = { width: WIDTH / ZOOM, height: HEIGHT / ZOOM };

/** The floor and the two walls, by their centres. They lie just outside the view. */
export const WALLS = [
  { x: WORLD.width / 2, y: -200, width: WORLD.width + 800, height: 400 },
  ...[-200, WORLD.width + 200].map((x) => ({ x, y: WORLD.height, width: 400, height: 2 * WORLD.height })),
];

export const scenes = {
  /** A pyramid of 820 boxes in 40 rows, each resting on two others. */
  W21: () =>
    Array.from({ length: 40 }, (_, row) =>
      Array.from({ length: 40 - row }, (_, column) => ({
        x: WORLD.width / 2 + (column - (39 - row) / 2) * SIZE,
        y: (row + 0.5) * SIZE,
        isBall: false,
      })),
    ).flat(),

  /** 2,000 boxes and balls that fall from an uneven grid into a pile. */
  W22() {
    const random = seeded(22);
    return Array.from({ length: 2000 }, (_, index) => ({
      x: 32 * ((index % 50) + 0.5) + 7 * (random() - 0.5),
      y: 26 * (Math.floor(index / 50) + 0.5),
      isBall: random() < 0.5,
    }));
  },
};

/** Eight squares and then eight discs. `imageOf` gives a body's index among them. */
export const createImages = () =>
  [false, true].flatMap((isBall) =>
    COLORS.map((color) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
      const context = canvas.getContext('2d', { willReadFrequently: true });
      context.fillStyle = `#${color.toString(16).padStart(6, '0')}`;
      context.roundRect(0, 0, SIZE, SIZE, isBall ? SIZE / 2 : 0);
      context.fill();
      return canvas;
    }),
  );

export const imageOf = ({ isBall }, index) => (isBall ? 8 : 0) + (index & 7);

const gapOf = (first, second) => Math.hypot(first.x - second.x, first.y - second.y);

/** How far the body that has moved most is from its start, in boxes. */
export const driftOf = (starts, poses) => Math.max(...poses.map((pose, index) => gapOf(pose, starts[index]))) / SIZE;

/** What is wrong with an engine's state, as a list of sentences. `pixels` is its last frame, if it draws. */
export function faultsOf(engine, pixels) {
  const bodies = engine.bodies();
  const isOutside = ({ x, y }) => !(x > 0 && x < WORLD.width && y > 0 && y < 2 * WORLD.height);
  const isApart = (sprite, index) =>
    !(gapOf(sprite, bodies[index]) < 0.01 && Math.abs(Math.sin((sprite.angle - bodies[index].angle) / 2)) < 1e-4);
  const isUndrawn = ({ x, y }, index) => {
    const at = 4 * (Math.floor(y * ZOOM) * WIDTH + Math.floor(x * ZOOM));
    return ((pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2]) !== COLORS[index & 7];
  };
  // A soft solver presses some bodies so far together that a neighbour's sprite covers their centres.
  const isCovered = (body) => bodies.some((other) => other !== body && gapOf(body, other) < 0.8 * SIZE);
  return Object.entries({
    'bodies have left the container': bodies.filter(isOutside),
    'bodies are asleep': bodies.filter(({ isSleeping }) => isSleeping),
    'sprites are not at their bodies': engine.sprites?.().filter(isApart) ?? [],
    'bodies have no sprite drawn at their centres': bodies.filter(
      (body, index) => pixels && isUndrawn(body, index) && !isCovered(body),
    ),
  }).flatMap(([fault, found]) => (found.length > 0 ? `${found.length} ${fault}` : []));
}
