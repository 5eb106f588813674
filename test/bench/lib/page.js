// The in-page half of the harness; measure.mjs calls these in order.
import { countUploads, engineContext, readPixels, spy } from './gl-spy.js';
import { HEIGHT, WIDTH } from './sprites.js';
import { baseOf, createWorkload } from './workloads.js';

const channel = new MessageChannel();
export const nextTask = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });

export function install(engine) {
  let w, app, gl, repeat;

  // profile.mjs finds this function by name.
  function timedSpan() {
    for (let r = 0; r < repeat; r++) app.step();
  }

  /** Runs frames, each in a task of its own with the GPU drained, until `max` or (past `min`) until `ms` is spent. */
  async function frames({ label, muted = true, min, max = min, ms = 0 }) {
    const samples = [],
      deadline = performance.now() + ms;
    spy.muted = muted;
    while (samples.length < min || (samples.length < max && performance.now() < deadline)) {
      await nextTask();
      w.advance(app);
      if (label) performance.mark(label + ':start'); // the trace stamps marks with the thread's CPU clock
      const start = performance.now();
      timedSpan();
      const submitted = performance.now();
      if (label) performance.mark(label + ':end');
      if (gl) readPixels(gl);
      samples.push({ wall: submitted - start, whole: performance.now() - start });
    }
    return samples;
  }

  window.bench = {
    frames,
    variants: () =>
      Object.entries(engine).flatMap(([workload, v]) => Object.keys(v).map((variant) => ({ workload, variant }))),
    load(workload) {
      w = createWorkload(workload);
    },
    async setup({ workload, variant }) {
      if (!crossOriginIsolated) throw new Error('not cross-origin isolated: timers would be coarse');
      spy.muted = true;
      repeat = w.repeat ?? 1;
      app = await engine[baseOf(workload)][variant](w);
      gl = w.draws ? engineContext() : undefined;
      return { repeat, draws: !!gl, count: w.n };
    },
    verify(screenshot) {
      if (!gl) return w.verify(app);
      const count = countUploads(gl);
      Object.assign(spy, { muted: false, draws: 0 });
      w.advance(app);
      app.step();
      const png = screenshot ? gl.canvas.toDataURL() : undefined;
      return { ...w.verify(app, readPixels(gl, WIDTH, HEIGHT)), ...count, draws: spy.draws, png };
    },
  };
}
