// The workloads that stand for the ordinary work of a game's frame. They follow the rules in workloads.js.
import { COLORS, comparePixels, DT, HEIGHT, sprites, uniform, WIDTH } from './sprites.js';

const TAU = 2 * Math.PI;

export const ordinaryWorkloads = {
  /** 20,000 sprites from one atlas get a new scale and opacity. Every sixth, from `first` on, gets its next frame. */
  W13(scale = 1) {
    const w = sprites(13, 20_000 * scale, 4);
    const phase = uniform(w.rand, w.n, 0, TAU);
    let count = 0;
    return Object.assign(w, {
      draws: true,
      scale: new Float64Array(w.n),
      opacity: new Float64Array(w.n),
      frame: Int32Array.from(phase, (_, i) => i & 7),
      first: 0,
      advance() {
        w.first = ++count % 6;
        for (let i = 0; i < w.n; i++) {
          w.scale[i] = 1 + 0.4 * Math.sin(phase[i] + count / 10);
          w.opacity[i] = 0.65 + 0.3 * Math.cos(phase[i] + count / 7);
        }
        for (let i = w.first; i < w.n; i += 6) w.frame[i] = (w.frame[i] + 1) & 7;
      },
      verify: (_, pixels) => comparePixels(pixels, { ...w, colorOf: (i) => COLORS[w.frame[i]] }),
    });
  },

  /** 5,000 sprites move, and the lower of two on the screen is in front. They are large, so that most overlap. */
  W14(scale = 1) {
    const w = sprites(14, 5000 * scale, 16);
    return Object.assign(w, {
      draws: true,
      advance: w.move,
      verify: (_, pixels) => comparePixels(pixels, { ...w, order: [...w.y.keys()].sort((a, b) => w.y[a] - w.y[b]) }),
    });
  },

  /**
   * 1,000 moving units, each a sprite and then a square shape of another colour that covers a quarter of it. They stand
   * on whole pixels, so that the shapes' smoothed edges are exact.
   */
  W15(scale = 1) {
    const exact = sprites(15, 1000 * scale, 12);
    const w = { ...exact, x: exact.x.map(Math.round), y: exact.y.map(Math.round) };
    const offset = w.size / 2;
    const shapeColor = (i) => COLORS[(i + 3) & 7];
    const withShapes = (places) => Array.from(places, (place) => [place, place + offset]).flat();
    return Object.assign(w, {
      draws: true,
      offset,
      shapeColor,
      advance() {
        exact.move();
        for (let i = 0; i < w.n; i++) [w.x[i], w.y[i]] = [Math.round(exact.x[i]), Math.round(exact.y[i])];
      },
      verify: (_, pixels) =>
        comparePixels(pixels, {
          size: w.size,
          x: withShapes(w.x),
          y: withShapes(w.y),
          colorOf: (k) => (k & 1 ? shapeColor(k >> 1) : COLORS[(k >> 1) & 7]),
        }),
    });
  },

  /** 20,000 sprites turn where they stand. They are drawn into a texture, which is then drawn to the screen. */
  W16(scale = 1) {
    const w = sprites(16, 20_000 * scale, 4);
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

  /**
   * 5,000 drawn sprites each repeat six steps of `seconds[i]`: a quad-in-out move to `toX`, `toY`, a linear change of
   * scale and one of opacity, and then the three ways back. `app.read(i)` gives a sprite's x, y, scale and opacity.
   */
  W17(scale = 1) {
    const w = sprites(17, 5000 * scale, 8);
    const toX = w.x.map((x) => x + 20 + 20 * w.rand());
    const toY = w.y.map((y) => y - 20 + 40 * w.rand());
    const seconds = uniform(w.rand, w.n, 0.4, 0.8);
    const [toScale, toOpacity] = [1.5, 0.4];
    let frames = 0;

    const stateAt = (i, time) => {
      const steps = (time / seconds[i]) % 6;
      const part = (step) => Math.min(1, Math.max(0, steps - step));
      const eased = (t) => (t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) ** 2);
      const way = eased(part(0)) - eased(part(3));
      return [
        w.x[i] + (toX[i] - w.x[i]) * way,
        w.y[i] + (toY[i] - w.y[i]) * way,
        1 + (toScale - 1) * (part(1) - part(4)),
        1 + (toOpacity - 1) * (part(2) - part(5)),
      ];
    };
    // An engine that drops the time left over from a step runs late. It states how many frames a step may lose.
    const isOnTime = (state, i, lostFrames) => {
      const latest = frames * DT;
      const earliest = latest - lostFrames * DT * (1 + latest / seconds[i]);
      for (let time = latest; time >= Math.max(0, earliest); time -= DT / 16)
        if (stateAt(i, time).every((want, k) => Math.abs(want - state[k]) < (k < 2 ? 0.2 : 0.002))) return true;
      return false;
    };
    return Object.assign(w, {
      draws: true,
      toX,
      toY,
      toScale,
      toOpacity,
      seconds,
      advance: () => frames++,
      verify(app, pixels) {
        const states = Array.from(seconds, (_, i) => app.read(i));
        const right = states.filter((state, i) => isOnTime(state, i, app.lostFrames ?? 0)).length;
        const [x, y, scale, opacity] = [0, 1, 2, 3].map((column) => states.map((state) => state[column]));
        const { ok, note } = comparePixels(pixels, { size: w.size, x, y, scale, opacity });
        return { ok: ok && right === w.n, note: `${right}/${w.n} on time, ${note}` };
      },
    });
  },

  /** 3,000 still square shapes, each a node of its own, over four views' worth of world. The camera circles. */
  W18(scale = 1) {
    const [width, height] = [2 * WIDTH * Math.sqrt(scale), 2 * HEIGHT * Math.sqrt(scale)];
    const w = sprites(18, 3000 * scale, 12, width, height);
    const camera = new Float64Array(2);
    let frame = 0;
    for (let i = 0; i < w.n; i++) [w.x[i], w.y[i]] = [Math.round(w.x[i]), Math.round(w.y[i])];
    return Object.assign(w, {
      draws: true,
      camera,
      advance() {
        camera[0] = Math.round((width - WIDTH) / 2 + 300 * Math.cos(++frame / 60));
        camera[1] = Math.round((height - HEIGHT) / 2 + 300 * Math.sin(frame / 60));
      },
      verify: (_, pixels) =>
        comparePixels(pixels, { ...w, x: w.x.map((x) => x - camera[0]), y: w.y.map((y) => y - camera[1]) }),
    });
  },
};
