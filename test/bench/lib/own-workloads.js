// The workloads that only hazel-web runs. They follow the rules in workloads.js.
import { COLORS, comparePixels, sprites, uniform } from './sprites.js';

const TAU = 2 * Math.PI;

export const ownWorkloads = {
  /**
   * 1,000 moving units, each a sprite and then a square shape of another colour that covers a quarter of it. They stand
   * on whole pixels, so that the shapes' smoothed edges are exact.
   */
  units() {
    const w = sprites(13, 1000, 12);
    const offset = w.size / 2;
    const shapeColor = (i) => COLORS[(i + 3) & 7];
    const withShapes = (places) =>
      Array.from(places, (place) => [Math.round(place), Math.round(place) + offset]).flat();
    return Object.assign(w, {
      draws: true,
      offset,
      shapeColor,
      advance: w.move,
      verify: (_, pixels) =>
        comparePixels(pixels, {
          size: w.size,
          x: withShapes(w.x),
          y: withShapes(w.y),
          rot: new Float64Array(2 * w.n),
          colorOf: (k) => (k & 1 ? shapeColor(k >> 1) : COLORS[(k >> 1) & 7]),
        }),
    });
  },

  /** 20,000 sprites that turn where they stand. Each variant must give the same picture. */
  'render-texture'() {
    const w = sprites(14, 20_000, 4);
    const spin = uniform(w.rand, w.n, -0.1, 0.1);
    w.rot.set(uniform(w.rand, w.n, 0, TAU));
    return Object.assign(w, {
      draws: true,
      advance() {
        for (let i = 0; i < w.n; i++) w.rot[i] = (w.rot[i] + spin[i] + TAU) % TAU;
      },
      verify: (_, pixels) => comparePixels(pixels, w),
    });
  },
};
