// The in-page half of the physics workloads. The engines take turns frame by frame, so all meet the same changes in
// the machine's speed, at the same moment of the simulation.
import { engineContext, readPixels, spy } from '../lib/gl-spy.js';
import { nextTask } from '../lib/page.js';
import { HEIGHT, WIDTH } from '../lib/sprites.js';
import { driftOf, faultsOf, scenes } from './scenes.js';

/** `starters` has the `start` function of each engine, by name. */
export function install(starters) {
  const engines = new Map();
  let starts;
  let updatedAt = 0;
  let frameCount = 0;

  // profile.mjs finds this function by name.
  function timedSpan(engine) {
    engine.step();
  }

  /** Milliseconds until the update has ended, the draws have been submitted, and the last pixel has been drawn. */
  async function timeFrame(engine) {
    await nextTask();
    const start = performance.now();
    timedSpan(engine);
    const submitted = performance.now();
    if (engine.gl) readPixels(engine.gl);
    return { update: updatedAt - start, frame: submitted - start, drawn: performance.now() - start };
  }

  window.bench = {
    async setup(workload) {
      if (!crossOriginIsolated) throw new Error('not cross-origin isolated: timers would be coarse');
      starts = scenes[workload]();
      for (const [name, start] of Object.entries(starters)) {
        const engine = await start(starts, () => void (updatedAt = performance.now()));
        engines.set(name, { ...engine, gl: engine.sprites && engineContext() });
      }
    },

    /** Each engine's times for each frame. */
    async frames({ count, muted = true, names = [...engines.keys()] }) {
      const samples = Object.fromEntries(names.map((name) => [name, []]));
      spy.muted = muted;
      for (let frame = 0; frame < count; frame++) {
        // Swapping the first two lets each of them follow the third equally often.
        const order = frameCount++ % 2 ? [...names.slice(0, 2).reverse(), ...names.slice(2)] : names;
        for (const name of order) samples[name].push(await timeFrame(engines.get(name)));
      }
      return samples;
    },

    drift: (name) => driftOf(starts, engines.get(name).bodies()),

    /** Runs one more frame of an engine with real draws, and checks it. */
    verify(name) {
      const engine = engines.get(name);
      spy.muted = false;
      engine.step();
      const png = engine.gl?.canvas.toDataURL();
      const height = Math.max(...engine.bodies().map(({ y }) => y));
      return { faults: faultsOf(engine, engine.gl && readPixels(engine.gl, WIDTH, HEIGHT)), height, png };
    },
  };
}
