import type { Replay } from '../diagnostics/replay/replay.js';
import { button, element, setText } from './dom.js';
import type { Section } from './section.js';

const ONE_FRAME = 1 / 60;

/** Pause, single step and slow motion, for an app under `run()`. Returns a function that restores the normal pace. */
export function showTimeControls(section: Section, replay: Replay | undefined): () => void {
  const { app } = section;
  const pace = { isPaused: false, speed: 1 };
  const removeSystem = app._systems.add({
    _filterFrame(dt) {
      // A paused app is still drawn, so that edits and outlines show.
      if (pace.isPaused) app._queue.run(() => app._render());
      return pace.isPaused ? undefined : dt * pace.speed;
    },
  });

  const setPaused = (isPaused: boolean): void => {
    pace.isPaused = isPaused;
    setText(pause, isPaused ? 'Resume' : 'Pause');
    app.requestFrame();
  };
  const pause = button('Pause', () => setPaused(!pace.isPaused));
  const step = button('Step', () => {
    setPaused(true);
    if (replay && !replay.isFinished) replay.step().catch((error) => section.showError(error));
    else section.act(() => app.step(ONE_FRAME));
  });
  section.append(element('div', 'hz-row', pause, step));
  section.number(pace, 'speed', 0.05, 2, 0.05);
  section.readout('frame', () => `${app.frameCount}  (${app.time.toFixed(2)} s)`);
  return removeSystem;
}
