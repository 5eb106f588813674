import { drawWithoutStepping } from '../core/pause-app.js';
import type { Session } from '../dev/session.js';
import { button, element, setText } from './dom.js';
import type { Section } from './section.js';

const ONE_FRAME = 1 / 60;

/** Pause, single step and slow motion, for an app under `run()`. In a run's past, they move along its recording. */
export class TimeControls {
  speed = 1;
  /** Restores the normal pace. */
  readonly stop: () => void;
  #isLivePaused = false;

  constructor(
    private readonly section: Section,
    private readonly session: Session | undefined,
  ) {
    const { app } = section;
    this.stop = app._systems.add({
      _filterFrame: (dt) => {
        if (!this.#isLivePaused || session?.catchUp) return dt * this.speed;
        // A paused app is still drawn, so that edits and outlines show.
        drawWithoutStepping(app);
        return undefined;
      },
    });
    const pause = button('Pause', () => (this.isPaused ? this.resume() : this.pause()));
    const step = button('Step', () => this.#step());
    section.append(element('div', 'hz-row', pause, step));
    section.onUpdate(() => setText(pause, this.isPaused ? 'Resume' : 'Pause'));
    section.number(this, 'speed', 0.05, 2, 0.05);
    section.readout('frame', () => `${app.frameCount}  (${app.time.toFixed(2)} s)`);
  }

  get isPaused(): boolean {
    return this.session?.catchUp ? this.session.state !== 'playing' : this.#isLivePaused;
  }

  pause(): void {
    const { session, section } = this;
    if (!session?.catchUp) this.#isLivePaused = true;
    else if (session.state === 'playing') session.seek(section.app.frameCount);
    this.#refresh();
  }

  resume(): void {
    this.#isLivePaused = false;
    this.session?.catchUp?.play();
    this.#refresh();
  }

  #step(): void {
    const { session, section } = this;
    const next = Math.max(section.app.frameCount, session?.catchUp?.goal ?? 0) + 1;
    if (session?.catchUp && next <= session.frameCount) return session.seek(next);
    session?.takeOver();
    this.pause();
    section.act(() => section.app.step(ONE_FRAME));
  }

  #refresh(): void {
    this.section.app.requestFrame();
    this.section.update();
  }
}
