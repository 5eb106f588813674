import type { AppObserver } from '../core/app-observer.js';
import type { Application } from '../core/application.js';
import type { Layer } from '../core/layer.js';
import { pressStepOf } from '../core/press-phase.js';
import { messageOf } from '../diagnostics/common/describe.js';
import { layersOf } from '../diagnostics/common/state-walk.js';
import type { EngineEvent } from '../events/event.js';

/** Something that happened in a run. */
export interface Mark {
  /** The first frame at whose end it has happened. */
  readonly frame: number;
  readonly kind: 'press' | 'push' | 'pop' | 'error';
  readonly label: string;
}

/** The most marks of each kind. Later ones are left out. */
const MAX_MARKS = 5000;
const MAX_LABEL_LENGTH = 200;

/** Notes an app's presses, pushes, pops and errors. */
export class MarkList implements AppObserver {
  readonly all: Mark[] = [];
  readonly #counts = { press: 0, push: 0, pop: 0, error: 0 };
  #layers: readonly Layer[] = [];
  #endedFrames = 0;
  /** An error that repeats in every frame gets one mark. */
  #lastError = { label: '', frame: 0 };

  constructor(private readonly app: Application) {}

  /** The frame that is running, or else the next one. */
  get frame(): number {
    return this.#endedFrames + 1;
  }

  dispatch(event: EngineEvent): void {
    if (pressStepOf(event)?.phase === 'begin') this.#add('press', event.toString());
  }

  coverChanged(): void {
    const layers = layersOf(this.app);
    for (const layer of this.#layers) if (!layers.includes(layer)) this.#add('pop', layer.name);
    for (const layer of layers) if (!this.#layers.includes(layer)) this.#add('push', layer.name);
    this.#layers = layers;
  }

  reportError(error: unknown): void {
    const label = messageOf(error);
    if (label !== this.#lastError.label || this.frame > this.#lastError.frame + 1) this.#add('error', label);
    this.#lastError = { label, frame: this.frame };
  }

  endFrame(): void {
    this.#endedFrames++;
  }

  #add(kind: Mark['kind'], label: string): void {
    if (this.#counts[kind]++ < MAX_MARKS)
      this.all.push({ frame: this.frame, kind, label: label.slice(0, MAX_LABEL_LENGTH) });
  }
}
