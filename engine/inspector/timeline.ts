import type { Session } from '../dev/session.js';
import { clamp } from '../math/scalar.js';
import { button, element, setText } from './dom.js';
import { MarkStrip } from './mark-strip.js';
import type { Section } from './section.js';
import type { TimeControls } from './time-controls.js';

/** Going back reloads the page, so it waits this many milliseconds for a further step back. */
const BACK_DELAY_MS = 300;
const MAX_SHOWN_MARKS = 4;

/** A slider over the frames of the run, with its marks. */
export class Timeline {
  readonly slider = Object.assign(element('input', 'hz-slider'), { type: 'range', ariaLabel: 'Timeline' });
  readonly #field = Object.assign(element('input', 'hz-frame'), { type: 'number', min: '0', ariaLabel: 'Go to frame' });
  readonly #strip = new MarkStrip();
  readonly #caption = element('p', 'hz-note hz-mark-list');
  readonly #takeOver = button('Take over', () => this.#takeOverHere());
  /** An earlier frame that the user has chosen, until the page reloads. */
  #chosen: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly section: Section,
    private readonly session: Session,
    private readonly time: TimeControls,
  ) {
    const { slider } = this;
    // A live run would move the slider under the pointer.
    slider.onpointerdown = this.#field.onfocus = () => time.pause();
    slider.oninput = () => this.#choose(slider.valueAsNumber);
    slider.onchange = () => this.#goTo(slider.valueAsNumber);
    this.#field.onchange = () => this.#field.value !== '' && this.#goTo(this.#field.valueAsNumber);
    const back = button('Back', () => this.#goTo(this.#frame - 1));
    back.title = 'Goes back by one frame';
    const toMark = (label: string, name: string, direction: -1 | 1): HTMLElement =>
      Object.assign(
        button(label, () => this.#goToMark(direction)),
        { ariaLabel: name, title: name },
      );
    const marks = [toMark('◂ Mark', 'Previous mark', -1), toMark('Mark ▸', 'Next mark', 1)];
    section.append(
      element('div', 'hz-timeline', this.#strip.canvas, slider),
      element('div', 'hz-row', back, ...marks, this.#field, this.#takeOver),
      this.#strip.legend,
      this.#caption,
    );
    section.onUpdate(() => this.#update());
  }

  /** Drops a step back that is still waiting. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#chosen = undefined;
  }

  /** The frame that the run is at, or is on its way to. */
  get #frame(): number {
    const { app, catchUp, state } = this.session;
    return this.#chosen ?? (state === 'seeking' ? catchUp?.goal : undefined) ?? app.frameCount;
  }

  /** A later frame is shown at once, and an earlier one is only noted. */
  #choose(wanted: number): void {
    const { session } = this;
    const frame = clamp(Math.round(wanted), 0, session.frameCount);
    this.stop();
    this.time.pause();
    if (frame < session.app.frameCount) this.#chosen = frame;
    else session.seek(frame);
    this.#update();
  }

  #goTo(frame: number): void {
    this.#choose(frame);
    const chosen = this.#chosen;
    if (chosen === undefined) return;
    const goBack = (): void => {
      try {
        this.session.seek(chosen);
      } catch (error) {
        this.stop();
        this.section.showError(error);
      }
    };
    this.#timer = setTimeout(goBack, BACK_DELAY_MS);
  }

  #goToMark(direction: -1 | 1): void {
    const frames = this.session.marks.map(({ frame }) => frame);
    const from = this.#frame;
    const next = direction < 0 ? frames.findLast((frame) => frame < from) : frames.find((frame) => frame > from);
    if (next !== undefined) this.#goTo(next);
  }

  #takeOverHere(): void {
    this.stop();
    this.session.takeOver();
    this.time.resume();
  }

  #update(): void {
    const { frameCount, marks, catchUp } = this.session;
    const frame = this.#frame;
    this.slider.max = this.#field.max = String(frameCount);
    this.slider.valueAsNumber = frame;
    if (!this.#field.matches(':focus')) this.#field.valueAsNumber = frame;
    this.#takeOver.disabled = !catchUp;
    this.#strip.draw(marks, frameCount);
    const latest = marks.findLast((mark) => mark.frame <= frame)?.frame;
    const lines = marks.filter((mark) => mark.frame === latest).map(({ kind, label }) => `${latest}: ${kind} ${label}`);
    setText(this.#caption, lines.slice(-MAX_SHOWN_MARKS).join('\n'));
  }
}
