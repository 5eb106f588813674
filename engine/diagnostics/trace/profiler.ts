import { checkFunction, checkInteger, checkKeys } from '../../checks/checks.js';
import type { FramePhase } from '../../core/app-observer.js';
import type { Application } from '../../core/application.js';
import { checkApp } from '../../core/check-app.js';
import type { Layer } from '../../core/layer.js';
import { observe } from '../common/observers.js';

/** A stretch of time with a name. */
export interface ProfileSpan {
  readonly name: string;
  /** A `frame` holds `phase`s, which hold `layer`s. An `event` is one visit to a layer, and a `scope` is yours. */
  readonly kind: 'frame' | 'phase' | 'layer' | 'event' | 'scope';
  /** Seconds since the profiler started. */
  readonly start: number;
  /** The span's length, in seconds. */
  readonly duration: number;
  readonly children: readonly ProfileSpan[];
}

/** Options for a `Profiler`. */
export interface ProfilerOptions {
  /** How many of the latest frames the profiler keeps. 600 by default. */
  frames?: number;
}

interface OpenSpan extends ProfileSpan {
  duration: number;
  readonly children: ProfileSpan[];
}

/** Limits the spans that pile up in an app that runs no frames. */
const MAX_SPANS_BETWEEN_FRAMES = 1000;

const running = /* @__PURE__ */ new WeakMap<Application, Profiler>();

/** Times each frame's phases and layers, and your own scopes. Timing starts at once. */
export class Profiler {
  readonly #app: Application;
  readonly #origin = performance.now();
  readonly #limit: number;
  readonly #stopObserving: () => void;
  readonly #earlier: Profiler | undefined;
  /** Each group holds the spans since the previous frame, and then one frame. The last group is still filling. */
  readonly #groups: ProfileSpan[][] = [[]];
  readonly #open: OpenSpan[] = [];
  #isRunning = true;

  constructor(app: Application, options: ProfilerOptions = {}) {
    checkKeys('Profiler', options, ['frames']);
    this.#app = checkApp('Profiler', app);
    this.#limit = checkInteger('Profiler: frames', options.frames ?? 600, 1);
    this.#earlier = running.get(app);
    running.set(app, this);
    this.#stopObserving = observe(app, {
      beginFrame: () => {
        this.#begin('frame', 'frame');
        this.#begin('input', 'phase');
      },
      beginPhase: (phase, layer) => this.#beginPhase(phase, layer),
      endFrame: () => this.#end('frame'),
      beforeLayer: (event, layer) => this.#begin(`${event.type} in ${layer.name}`, 'event'),
      afterLayer: () => this.#end('event'),
    });
  }

  /** The outermost spans, oldest first: frames, and the events and scopes between them. */
  get spans(): ProfileSpan[] {
    return this.#groups.flat();
  }

  /** Stops timing. The spans so far stay readable. */
  stop(): void {
    this.#isRunning = false;
    this.#stopObserving();
    let next = running.get(this.#app);
    while (next && !next.#isRunning) next = next.#earlier;
    if (next) running.set(this.#app, next);
    else running.delete(this.#app);
  }

  /** JSON in the Trace Event Format, which Perfetto and the Performance panel of Chrome open. */
  toChromeTrace(): string {
    const microseconds = (seconds: number): number => Math.round(seconds * 1e9) / 1e3;
    const eventsOf = ({ name, kind, start, duration, children }: ProfileSpan): object[] => [
      { name, cat: kind, ph: 'X', ts: microseconds(start), dur: microseconds(duration), pid: 1, tid: 1 },
      ...children.flatMap(eventsOf),
    ];
    const title = { name: 'thread_name', ph: 'M', pid: 1, tid: 1, args: { name: 'hazel-web' } };
    return JSON.stringify({ traceEvents: [title, ...this.spans.flatMap(eventsOf)], displayTimeUnit: 'ms' });
  }

  /** @internal Times `work` in this profiler and in those that were running before it. */
  _scope<Result>(name: string, work: () => Result): Result {
    if (this.#isRunning) this.#begin(name, 'scope');
    try {
      return this.#earlier ? this.#earlier._scope(name, work) : work();
    } finally {
      this.#end('scope');
    }
  }

  #beginPhase(name: FramePhase, layer: Layer | undefined): void {
    // A profiler that starts in the middle of a frame waits for the next.
    const phase = this.#open.findLast(({ kind }) => kind === 'phase');
    if (!phase) return;
    this.#end('layer');
    if (phase.name !== name) {
      this.#end('phase');
      this.#begin(name, 'phase');
    }
    if (layer) this.#begin(layer.name, 'layer');
  }

  #begin(name: string, kind: ProfileSpan['kind']): void {
    this.#open.push({ name, kind, start: this.#now(), duration: 0, children: [] });
  }

  /** Ends the innermost span of a kind, and whatever is open inside it. */
  #end(kind: ProfileSpan['kind']): void {
    const depth = this.#open.findLastIndex((span) => span.kind === kind);
    const now = this.#now();
    while (depth >= 0 && this.#open.length > depth) {
      const span = this.#open.pop() as OpenSpan;
      span.duration = now - span.start;
      const parent = this.#open.at(-1);
      if (parent) parent.children.push(span);
      else this.#keep(span);
    }
  }

  #keep(span: ProfileSpan): void {
    const groups = this.#groups;
    const count = groups[groups.length - 1].push(span);
    if (span.kind === 'frame' || count >= MAX_SPANS_BETWEEN_FRAMES) groups.push([]);
    if (groups.length > this.#limit + 1) groups.shift();
  }

  #now(): number {
    return (performance.now() - this.#origin) / 1000;
  }
}

/** Runs `work` and returns its result. While the app has a `Profiler`, the time shows as a scope with that name. */
export function profile<Result>(app: Application, name: string, work: () => Result): Result {
  checkFunction('profile: the work', work);
  const profiler = running.get(checkApp('profile', app));
  return profiler ? profiler._scope(name, work) : work();
}
