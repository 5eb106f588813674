// Seeded data shared by every engine. `advance()` runs OUTSIDE the timed span; copying the
// new values into the engine's own objects is inside it. `verify()` checks against an oracle.
import { filterWorkloads } from './filter-workloads.js';
import { gameWorkloads } from './game-workloads.js';
import { lightWorkloads } from './light-workloads.js';
import { ordinaryWorkloads } from './ordinary-workloads.js';
import { pathWorkloads } from './path-workloads.js';
import { comparePixels, DT, HEIGHT, sprites, uniform, WIDTH } from './sprites.js';
import { walkerWorkloads } from './walker-workloads.js';

const workloads = {
  /** 50,000 scene-graph sprites, position and rotation set every frame, 8 textures interleaved. */
  W1(scale = 1) {
    const w = sprites(1, 50_000 * scale, 4),
      spin = uniform(w.rand, w.n, -0.1, 0.1),
      TAU = 2 * Math.PI;
    w.rot.set(uniform(w.rand, w.n, 0, TAU));
    return Object.assign(w, {
      draws: true,
      advance() {
        w.move();
        for (let i = 0; i < w.n; i++) w.rot[i] = (w.rot[i] + spin[i] + TAU) % TAU;
      },
      verify: (_, pixels) => comparePixels(pixels, w),
    });
  },

  /** 100,000 moving, unrotated quads from one 8-frame atlas, through the quickest dynamic path. */
  W2() {
    const w = sprites(2, 100_000, 4);
    return Object.assign(w, {
      draws: true,
      advance: w.move,
      verify: (_, pixels) => comparePixels(pixels, w),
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
        comparePixels(pixels, {
          ...w,
          x: w.x.map((x, i) => gx[(i / 1000) | 0] + sx[(i / 100) | 0] + x - camera[0]),
          y: w.y.map((y, i) => gy[(i / 1000) | 0] + sy[(i / 100) | 0] + y - camera[1]),
        }),
    });
  },

  /** 10,000 quad-in-out tweens from (x, y) to (toX, toY); one step advances DT; none finishes. */
  W4(scale = 1) {
    const w = sprites(4, 10_000 * scale, 4);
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

  /** W1, with sprite i of the subclass i % 8. */
  W8: () => workloads.W1(),

  ...filterWorkloads,
  ...gameWorkloads,
  ...lightWorkloads,
  ...ordinaryWorkloads,
  ...pathWorkloads,
  ...walkerWorkloads,
};

/** "W6x10" is W6 with ten times as much of everything. */
export const baseOf = (name) => name.replace(/x10$/, '');

export const createWorkload = (name) => workloads[baseOf(name)](name === baseOf(name) ? 1 : 10);
