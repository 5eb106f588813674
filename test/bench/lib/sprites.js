// What the workloads share: the view, the seeded sprites, and a rasteriser to check pictures against.
export const WIDTH = 800,
  HEIGHT = 600,
  DT = 1 / 60;
export const COLORS = [0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff, 0xffffff, 0xff8000];
/** The atlas is one row of 8 cells; frame k is the 4x4 centre of cell k (padded against bleeding). */
export const atlasFrame = (k) => ({ x: k * 8 + 2, y: 2, w: 4, h: 4 });

export function seeded(s) {
  return () => {
    s = (s + 0x6d2b79f5) | 0;
    let t = Math.imul(s ^ (s >>> 15), 1 | s);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}
export const uniform = (rand, n, lo, hi) => Float64Array.from({ length: n }, () => lo + rand() * (hi - lo));

export function swatches(colors, size) {
  const canvas = Object.assign(document.createElement('canvas'), { width: size * colors.length, height: size });
  const g = canvas.getContext('2d', { willReadFrequently: true });
  colors.forEach((c, k) => {
    g.fillStyle = '#' + c.toString(16).padStart(6, '0');
    g.fillRect(k * size, 0, size, size);
  });
  return canvas;
}

/** Sprite i is centred on (x[i], y[i]), y down, turned rot[i] radians clockwise, with texture i & 7. */
export function sprites(seed, n, size, width = WIDTH, height = HEIGHT) {
  const rand = seeded(seed);
  const x = uniform(rand, n, 0, width),
    y = uniform(rand, n, 0, height),
    rot = new Float64Array(n);
  const vx = uniform(rand, n, -1, 1),
    vy = uniform(rand, n, -1, 1);
  const move = () => {
    for (let i = 0; i < n; i++) {
      if (x[i] + vx[i] < 0 || x[i] + vx[i] > width) vx[i] = -vx[i];
      if (y[i] + vy[i] < 0 || y[i] + vy[i] > height) vy[i] = -vy[i];
      x[i] += vx[i];
      y[i] += vy[i];
    }
  };
  return { n, size, x, y, rot, rand, move, images: COLORS.map((c) => swatches([c], size)), atlas: swatches(COLORS, 8) };
}

/** `color` over `behind`, both as 0xrrggbb. */
function blend(behind, color, opacity) {
  const channel = (shift) =>
    Math.round(((color >> shift) & 255) * opacity + ((behind >> shift) & 255) * (1 - opacity)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** A rasteriser snaps each corner by up to this many pixels, so a pixel whose centre is that near an edge is not compared. */
const SNAP = 1 / 32;

/**
 * Rasterises the scene in JS; reports the share of lit pixels on which the engine agrees. `order` is back to front.
 * `rot`, `scale` and `opacity` are optional, with one value for each sprite. So is `lightAt(x, y)`, which multiplies
 * the colour of a pixel.
 */
export function comparePixels(pixels, scene) {
  const { size, x, y, rot, scale, opacity, lightAt, order = x.keys(), colorOf = (i) => COLORS[i & 7] } = scene;
  const want = new Int32Array(WIDTH * HEIGHT);
  const isOnEdge = new Uint8Array(WIDTH * HEIGHT);
  for (const i of order) {
    const cx = x[i],
      cy = y[i],
      c = Math.cos(rot?.[i] ?? 0),
      s = Math.sin(rot?.[i] ?? 0),
      h = (size / 2) * (scale?.[i] ?? 1),
      r = h * 1.5;
    for (let py = Math.max(0, Math.floor(cy - r)); py < Math.min(HEIGHT, cy + r); py++)
      for (let px = Math.max(0, Math.floor(cx - r)); px < Math.min(WIDTH, cx + r); px++) {
        const dx = px + 0.5 - cx,
          dy = py + 0.5 - cy;
        const p = (HEIGHT - 1 - py) * WIDTH + px;
        const depth = h - Math.max(Math.abs(dx * c + dy * s), Math.abs(dy * c - dx * s));
        if (depth > 0) want[p] = blend(want[p], colorOf(i), opacity?.[i] ?? 1);
        if (Math.abs(depth) < SNAP) isOnEdge[p] = 1;
        else if (depth > 0 && !opacity) isOnEdge[p] = 0;
      }
  }
  let lit = 0,
    same = 0;
  want.forEach((c, p) => {
    const r = pixels[p * 4],
      g = pixels[p * 4 + 1],
      b = pixels[p * 4 + 2];
    if (isOnEdge[p] || (!c && !(r | g | b))) return;
    lit++;
    const light = lightAt?.((p % WIDTH) + 0.5, HEIGHT - 0.5 - Math.floor(p / WIDTH)) ?? 1;
    const error = (byte, shift) => Math.abs(byte - Math.min(255, ((c >> shift) & 255) * light));
    if (error(r, 16) + error(g, 8) + error(b, 0) < 24) same++;
  });
  return { ok: same / lit > 0.96, note: `${((100 * same) / lit).toFixed(1)}% px` };
}
