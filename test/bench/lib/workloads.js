// Seeded data shared by every engine. `advance()` runs OUTSIDE the timed span; copying the
// new values into the engine's own objects is inside it. `verify()` checks against an oracle.
export const WIDTH = 800,
  HEIGHT = 600,
  DT = 1 / 60;
export const COLORS = [0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff, 0xffffff, 0xff8000];
/** The atlas is one row of 8 cells; frame k is the 4x4 centre of cell k (padded against bleeding). */
export const atlasFrame = (k) => ({ x: k * 8 + 2, y: 2, w: 4, h: 4 });

function seeded(s) {
  return () => {
    s = (s + 0x6d2b79f5) | 0;
    let t = Math.imul(s ^ (s >>> 15), 1 | s);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}
const uniform = (rand, n, lo, hi) => Float64Array.from({ length: n }, () => lo + rand() * (hi - lo));

function swatches(colors, size) {
  const canvas = Object.assign(document.createElement('canvas'), { width: size * colors.length, height: size });
  const g = canvas.getContext('2d', { willReadFrequently: true });
  colors.forEach((c, k) => {
    g.fillStyle = '#' + c.toString(16).padStart(6, '0');
    g.fillRect(k * size, 0, size, size);
  });
  return canvas;
}

/** Sprite i is centred on (x[i], y[i]), y down, turned rot[i] radians clockwise, with texture i & 7. */
function sprites(seed, n, size, width = WIDTH, height = HEIGHT) {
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

/** Rasterises the scene in JS; reports the share of lit pixels on which the engine agrees. */
function comparePixels(pixels, { n, size, rot }, worldX, worldY) {
  const want = new Int32Array(WIDTH * HEIGHT),
    h = size / 2;
  for (let i = 0; i < n; i++) {
    const cx = worldX(i),
      cy = worldY(i),
      c = Math.cos(rot[i]),
      s = Math.sin(rot[i]),
      r = h * 1.5;
    for (let py = Math.max(0, Math.floor(cy - r)); py < Math.min(HEIGHT, cy + r); py++)
      for (let px = Math.max(0, Math.floor(cx - r)); px < Math.min(WIDTH, cx + r); px++) {
        const dx = px + 0.5 - cx,
          dy = py + 0.5 - cy;
        if (Math.abs(dx * c + dy * s) < h && Math.abs(dy * c - dx * s) < h)
          want[(HEIGHT - 1 - py) * WIDTH + px] = COLORS[i & 7];
      }
  }
  let lit = 0,
    same = 0;
  want.forEach((c, p) => {
    const r = pixels[p * 4],
      g = pixels[p * 4 + 1],
      b = pixels[p * 4 + 2];
    if (!c && !(r | g | b)) return;
    lit++;
    if (Math.abs(r - (c >> 16)) + Math.abs(g - ((c >> 8) & 255)) + Math.abs(b - (c & 255)) < 24) same++;
  });
  return { ok: same / lit > 0.96, note: `${((100 * same) / lit).toFixed(1)}% px` };
}

export const workloads = {
  /** 50,000 scene-graph sprites, position and rotation set every frame, 8 textures interleaved. */
  W1() {
    const w = sprites(1, 50_000, 4),
      spin = uniform(w.rand, w.n, -0.1, 0.1),
      TAU = 2 * Math.PI;
    w.rot.set(uniform(w.rand, w.n, 0, TAU));
    return Object.assign(w, {
      draws: true,
      advance() {
        w.move();
        for (let i = 0; i < w.n; i++) w.rot[i] = (w.rot[i] + spin[i] + TAU) % TAU;
      },
      verify: (_, pixels) =>
        comparePixels(
          pixels,
          w,
          (i) => w.x[i],
          (i) => w.y[i],
        ),
    });
  },

  /** 100,000 moving, unrotated quads from one 8-frame atlas, through the quickest dynamic path. */
  W2() {
    const w = sprites(2, 100_000, 4);
    return Object.assign(w, {
      draws: true,
      advance: w.move,
      verify: (_, pixels) =>
        comparePixels(
          pixels,
          w,
          (i) => w.x[i],
          (i) => w.y[i],
        ),
    });
  },

  /** 50 groups x 10 subgroups x 100 sprites (x, y are local); the 500 in `moved` change; the camera pans. */
  W3() {
    const w = sprites(3, 50_000, 4, 60, 60);
    const gx = uniform(w.rand, 50, 20, 620),
      gy = uniform(w.rand, 50, 20, 420);
    const sx = uniform(w.rand, 500, 0, 100),
      sy = uniform(w.rand, 500, 0, 100);
    const camera = new Float64Array(2),
      moved = new Int32Array(500);
    w.rot.set(uniform(w.rand, w.n, 0, 2 * Math.PI));
    let frame = 0;
    return Object.assign(w, {
      draws: true,
      gx,
      gy,
      sx,
      sy,
      camera,
      moved,
      advance() {
        camera[0] = 20 * Math.sin(++frame / 30);
        camera[1] = 20 * Math.cos(frame / 30);
        for (let k = 0; k < 500; k++) {
          const i = (moved[k] = k * 100 + ((w.rand() * 100) | 0)); // scattered: the worst case for dirty ranges
          w.x[i] = w.rand() * 60;
          w.y[i] = w.rand() * 60;
        }
      },
      verify: (_, pixels) =>
        comparePixels(
          pixels,
          w,
          (i) => gx[(i / 1000) | 0] + sx[(i / 100) | 0] + w.x[i] - camera[0],
          (i) => gy[(i / 1000) | 0] + sy[(i / 100) | 0] + w.y[i] - camera[1],
        ),
    });
  },

  /** 10,000 quad-in-out tweens from (x, y) to (toX, toY); one step advances DT; none finishes. */
  W4() {
    const w = sprites(4, 10_000, 4);
    const toX = uniform(w.rand, w.n, 0, WIDTH),
      toY = uniform(w.rand, w.n, 0, HEIGHT),
      seconds = uniform(w.rand, w.n, 60, 120);
    let steps = 0;
    return Object.assign(w, {
      toX,
      toY,
      seconds,
      repeat: 5,
      advance() {
        steps += 5;
      },
      verify(app) {
        let error = 0;
        for (let i = 0; i < w.n; i++) {
          const t = (steps * DT) / seconds[i],
            e = t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) ** 2;
          error = Math.max(error, Math.abs(app.x(i) - w.x[i] - (toX[i] - w.x[i]) * e));
        }
        return { ok: error < 0.3, note: `max err ${error.toFixed(3)} px` };
      },
    });
  },

  /** 10,000 8x8 interactive sprites. One step is one DOM down/up pair; handlers call w.down(i) / w.up(i). */
  W5() {
    const w = sprites(5, 10_000, 8),
      PAIRS = 20;
    let queue = [],
      at = 0,
      got = [],
      ups = 0;
    return Object.assign(w, {
      repeat: PAIRS,
      down(i) {
        if (got[at - 1] < i) got[at - 1] = i;
      }, // an engine that does not swallow reports every hit: keep the topmost
      up() {
        ups++;
      },
      advance(app) {
        const [Event, prefix] = app.mouseEvents ? [MouseEvent, 'mouse'] : [PointerEvent, 'pointer'];
        at = ups = 0;
        got = new Array(PAIRS).fill(-1);
        queue = got.map(() => {
          const init = {
            clientX: (w.rand() * WIDTH) | 0,
            clientY: (w.rand() * HEIGHT) | 0,
            bubbles: true,
            cancelable: true,
            view: window,
            pointerId: 1,
            pointerType: 'mouse',
            isPrimary: true,
          };
          return [new Event(prefix + 'down', { ...init, buttons: 1 }), new Event(prefix + 'up', init)];
        });
      },
      click(canvas) {
        const pair = queue[at++];
        canvas.dispatchEvent(pair[0]);
        canvas.dispatchEvent(pair[1]);
      },
      verify() {
        const right = queue.filter(
          ([e], k) =>
            got[k] === w.x.findLastIndex((x, i) => Math.abs(x - e.clientX) < 4 && Math.abs(w.y[i] - e.clientY) < 4),
        );
        return { ok: right.length === PAIRS && ups > 0, note: `${right.length}/${PAIRS} picks` };
      },
    });
  },

  /** 10,000 moving boxes, 4 to 12 px, centred on (x, y) in a 2000x2000 world; count every overlapping pair. */
  W6(scale = 1) {
    const world = 2000 * Math.sqrt(scale);
    const w = sprites(6, 10_000 * scale, 4, world, world),
      even = (v) => 2 * Math.floor(v);
    const width = uniform(w.rand, w.n, 2, 7).map(even),
      height = uniform(w.rand, w.n, 2, 7).map(even);
    return Object.assign(w, {
      width,
      height,
      world,
      advance: w.move,
      verify(app) {
        let want = 0;
        const { x, y, n } = w,
          order = Int32Array.from(x.keys()).sort((a, b) => x[a] - x[b]);
        for (let a = 0; a < n; a++)
          for (let b = a + 1, i = order[a]; b < n && x[order[b]] - x[i] < 12; b++) {
            const j = order[b];
            if (2 * Math.abs(x[i] - x[j]) < width[i] + width[j] && 2 * Math.abs(y[i] - y[j]) < height[i] + height[j])
              want++;
          }
        return { ok: Math.abs(app.pairs() - want) <= 2, note: `${app.pairs()}/${want} pairs` }; // 2: float32 rounding at the edges
      },
    });
  },

  /** W6 with ten times the boxes at the same density. */
  W6x10: () => workloads.W6(10),
};
