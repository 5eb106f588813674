import type { AppObserver, FramePhase } from '../../../core/app-observer.js';
import type { Layer } from '../../../core/layer.js';
import { messageOf } from '../../../diagnostics/common/describe.js';
import type { PageResult } from '../protocol.js';

/** Keeps the first error of the page, with where it was thrown. */
export class PageErrors {
  failure: PageResult | undefined;
  #phase: FramePhase | undefined;

  /** @param expected The messages of errors that the test's app threw too. The replay goes on after those. */
  constructor(private readonly expected: readonly string[]) {
    addEventListener('error', (event) => this.note('the game threw in the browser', event.error ?? event.message));
    addEventListener('unhandledrejection', (event) => this.note('a promise was rejected in the browser', event.reason));
  }

  /** Returns an observer for the app. `frame` tells which frame that is in. */
  observer(frame: () => number): AppObserver {
    return {
      beginPhase: (phase) => void (this.#phase = phase),
      endFrame: () => void (this.#phase = undefined),
      reportError: (error: unknown, layer: Layer | undefined) => {
        const isDrawing = this.#phase === 'render';
        if (!isDrawing && this.expected.includes(messageOf(error))) return;
        const who = layer ? `layer "${layer.name}"` : 'a callback';
        this.note(`${who} threw ${isDrawing ? 'while drawing' : 'in the browser at'} frame ${frame()}`, error);
      },
    };
  }

  /** Takes what a step of the replay threw. The observer has seen that already, unless it is the replay's own error. */
  readonly onStepError = (error: unknown): void => {
    if (!this.expected.includes(messageOf(error))) this.note('the browser could not repeat the run', error);
  };

  note(where: string, error: unknown): void {
    const stack = error instanceof Error ? error.stack : undefined;
    this.failure ??= { kind: 'failed', reason: `${where}: ${messageOf(error)}`, stack };
  }
}
