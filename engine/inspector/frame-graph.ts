import { Profiler, type ProfileSpan } from '../diagnostics/trace/profiler.js';
import { download, element, setChildren, setText } from './dom.js';
import type { Section } from './section.js';

const GRAPHED_FRAMES = 110;
const BAR_WIDTH = 6;
const HEIGHT = 128;
/** The last colour is for all the remaining time. */
const COLORS = ['#59c2ff', '#ffb454', '#7fd962', '#d2a6ff', '#f07178', '#95e6cb', '#e6d36a', '#6c7891'];
const REST = 'the rest';

/** A frame's milliseconds by layer and phase. */
function sharesOf(frame: ProfileSpan): Map<string, number> {
  const shares = new Map<string, number>();
  const add = (name: string, seconds: number): void => void shares.set(name, (shares.get(name) ?? 0) + seconds * 1000);
  add(REST, frame.duration);
  for (const phase of frame.children) {
    for (const span of phase.name === 'input' ? [phase] : phase.children.filter(({ kind }) => kind === 'layer')) {
      add(span === phase ? 'input' : `${span.name} · ${phase.name}`, span.duration);
      add(REST, -span.duration);
    }
  }
  return shares;
}

/** Stacked bars of the latest frames' time on the CPU, with a key that gives the means. */
export class FrameGraph {
  readonly #profiler: Profiler;
  readonly #canvas = Object.assign(element('canvas', 'hz-graph'), {
    width: GRAPHED_FRAMES * BAR_WIDTH,
    height: HEIGHT,
  });
  readonly #key = element('div', 'hz-keys');
  readonly #summary = element('p', 'hz-note');

  constructor(section: Section) {
    this.#profiler = new Profiler(section.app);
    this.#canvas.ariaHidden = 'true';
    section.append(this.#summary, this.#canvas, this.#key);
    section.onUpdate(() => this.#update());
  }

  save(): void {
    download('profile.json', this.#profiler.toChromeTrace());
  }

  stop(): void {
    this.#profiler.stop();
  }

  #update(): void {
    const spans = this.#profiler.spans.filter(({ kind }) => kind === 'frame').slice(-GRAPHED_FRAMES);
    if (spans.length === 0) return;
    const frames = spans.map(sharesOf);
    const means = new Map<string, number>();
    for (const [name, time] of frames.flatMap((shares) => [...shares]))
      means.set(name, (means.get(name) ?? 0) + time / frames.length);
    // The largest get a colour each, in the order of the frame, so that colours do not trade places.
    const largest = [...means].filter(([name]) => name !== REST).sort(([, first], [, second]) => second - first);
    const kept = new Set(largest.slice(0, COLORS.length - 1).map(([name]) => name));
    const names = [...means.keys()].filter((name) => kept.has(name));
    const split = (shares: Map<string, number>): number[] => {
      const times = names.map((name) => shares.get(name) ?? 0);
      return [...times, Math.max(0, sum([...shares.values()]) - sum(times))];
    };
    const colors = [...COLORS.slice(0, names.length), COLORS[COLORS.length - 1]];

    const worst = Math.max(...spans.map(({ duration }) => duration * 1000));
    // One spike would flatten every other bar, so the slowest few may run off the top.
    const usual = spans.map(({ duration }) => duration * 1000).sort((first, second) => first - second);
    this.#draw(frames.map(split), colors, Math.min(worst, 2 * usual[Math.floor(usual.length * 0.9)]));
    const rows = split(means).map((time, index) => {
      const swatch = element('i', '');
      swatch.style.background = colors[index];
      return element('div', 'hz-key', swatch, element('span', '', names[index] ?? REST), `${time.toFixed(2)} ms`);
    });
    setChildren(this.#key, rows);
    const rate = (spans.length - 1) / (spans[spans.length - 1].start - spans[0].start) || 0;
    setText(
      this.#summary,
      `${rate.toFixed(0)} fps · ${sum([...means.values()]).toFixed(2)} ms a frame · worst ${worst.toFixed(1)} ms`,
    );
  }

  #draw(frames: number[][], colors: string[], tallest: number): void {
    const context = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
    const scale = HEIGHT / Math.max(tallest, 1);
    context.clearRect(0, 0, this.#canvas.width, HEIGHT);
    for (const [column, times] of frames.entries()) {
      let top = HEIGHT;
      for (const [index, time] of times.entries()) {
        top -= time * scale;
        context.fillStyle = colors[index];
        context.fillRect((GRAPHED_FRAMES - frames.length + column) * BAR_WIDTH, top, BAR_WIDTH - 1, time * scale);
      }
    }
    // A frame's budget at 60 Hz, which is off the top while frames stay well under it.
    context.fillStyle = '#fff8';
    context.fillRect(0, HEIGHT - (1000 / 60) * scale, this.#canvas.width, 2);
  }
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
