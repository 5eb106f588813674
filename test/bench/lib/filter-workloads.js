// The workloads with filters. They follow the rules in workloads.js.
import { COLORS, HEIGHT, sprites, WIDTH } from './sprites.js';

/** Every engine's glow reaches this many pixels, and is about opaque where it meets a straight edge. */
const REACH = 10;
const STRENGTH = 2;

/**
 * Each engine has its own curve, so the check is loose. A sprite keeps its colour, and the middle of each of its sides has a
 * strong glow of the right colour that fades within a few pixels. Beyond the reach all is black. Points that another sprite
 * could affect are left out.
 */
function checkGlows({ n, size, x, y, glowColors }, pixels) {
  const channelsOf = (color) => [color >> 16, (color >> 8) & 255, color & 255];
  const isNear = (i, px, py) => Math.max(Math.abs(px - x[i]), Math.abs(py - y[i])) < size / 2 + REACH + 1;
  let [tried, right] = [0, 0];
  const expect = (i, pointX, pointY, color, least, most) => {
    const [px, py] = [Math.floor(pointX), Math.floor(pointY)];
    if (px < 0 || py < 0 || px >= WIDTH || py >= HEIGHT || x.some((_, k) => k !== i && isNear(k, px, py))) return;
    const at = 4 * ((HEIGHT - 1 - py) * WIDTH + px);
    tried++;
    if (channelsOf(color).every((full, k) => pixels[at + k] >= least * full - 2 && pixels[at + k] <= most * full + 2))
      right++;
  };
  for (let i = 0; i < n; i++) {
    expect(i, x[i], y[i], COLORS[i & 7], 1, 1);
    for (const [across, down] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])
      for (const [away, least, most] of [
        [1.5, 0.3, 0.95],
        [3.5, 0.05, 0.5],
        [REACH + 2, 0, 0],
      ])
        expect(i, x[i] + across * (size / 2 + away), y[i] + down * (size / 2 + away), glowColors[i], least, most);
  }
  return { ok: tried > n && right > 0.97 * tried, note: `${right}/${tried} points` };
}

function glowing(colorOf) {
  const w = sprites(23, 200, 24);
  return Object.assign(w, {
    draws: true,
    reach: REACH,
    strength: STRENGTH,
    glowColors: Array.from(w.x, () => colorOf(w.rand)),
    advance: w.move,
    verify: (_, pixels) => checkGlows(w, pixels),
  });
}

export const filterWorkloads = {
  /** 200 sprites move. Each has a glow filter of its own, and all the glows are alike. */
  W23: () => glowing(() => 0x40c0ff),

  /** W23, with another colour for each glow. */
  W23colors: () => glowing((rand) => Math.floor(rand() * 0x1000000) | 0x404040),
};
