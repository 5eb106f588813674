import type { Mark } from '../dev/marks.js';
import { element } from './dom.js';

const [WIDTH, LANE_HEIGHT] = [640, 14];
/** Each kind's lane, counted from the top, and its colour. */
const KINDS = {
  press: { lane: 0, color: '#59c2ff' },
  push: { lane: 1, color: '#7fd962' },
  pop: { lane: 1, color: '#ffb454' },
  error: { lane: 2, color: '#ff6b6b' },
} as const;

/** The marks of a run, as ticks along the timeline, with a key to their colours. */
export class MarkStrip {
  readonly canvas = Object.assign(element('canvas', 'hz-marks'), { width: WIDTH, height: 3 * LANE_HEIGHT });
  readonly legend = element('div', 'hz-key hz-legend');
  readonly #counts = new Map<Mark['kind'], HTMLElement>();

  constructor() {
    this.canvas.ariaHidden = 'true';
    for (const [kind, { color }] of Object.entries(KINDS)) {
      const [swatch, count] = [element('i', ''), element('span', '')];
      swatch.style.background = color;
      this.#counts.set(kind as Mark['kind'], count);
      this.legend.append(swatch, count);
    }
  }

  draw(marks: readonly Mark[], frameCount: number): void {
    const context = this.canvas.getContext('2d') as CanvasRenderingContext2D;
    const counts = { press: 0, push: 0, pop: 0, error: 0 };
    context.clearRect(0, 0, WIDTH, this.canvas.height);
    for (const { frame, kind } of marks) {
      const { lane, color } = KINDS[kind];
      // A push and a pop often share a frame, so each takes half of their lane.
      const height = lane === 1 ? LANE_HEIGHT / 2 : LANE_HEIGHT - 2;
      const top = lane * LANE_HEIGHT + (kind === 'pop' ? height : 0);
      context.fillStyle = color;
      context.fillRect(Math.min(frame / (frameCount || 1), 1) * (WIDTH - 3), top, 3, height);
      counts[kind]++;
    }
    for (const [kind, label] of this.#counts) label.textContent = `${kind} ${counts[kind]}`;
  }
}
