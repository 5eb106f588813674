import type { Layer } from '../../core/layer.js';
import { isResumed } from '../../core/resumed-events.js';
import type { EngineEvent } from '../../events/event.js';
import type { Listener } from '../../scene/graph/listener.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { messageOf, nameOfListener } from '../common/describe.js';

/**
 * The outcome of a visit. A layer `passed` the event on, `handled` it, or `blocked` it by being modal. A listener `heard`
 * it, `declined`, `claimed` or `swallowed` a press, `took over` a touch, was `cancelled`, or `stopped` the event.
 */
export type TraceOutcome =
  | 'passed'
  | 'handled'
  | 'blocked'
  | 'heard'
  | 'declined'
  | 'claimed'
  | 'swallowed'
  | 'took over'
  | 'cancelled'
  | 'stopped';

/** One visit of an event to a layer, or to a listener in it. */
export interface TraceStep {
  readonly layer: Layer;
  /** Undefined for the layer's own step, which comes before those of its listeners. */
  readonly listener?: Listener;
  /** The listener's node. */
  readonly node?: SceneNode;
  readonly outcome: TraceOutcome;
  /** What the callback threw, if it did. */
  readonly error?: unknown;
}

/** One event's path through an app. */
export class TracedEvent {
  readonly event: EngineEvent;
  /** How many frames had run when the event arrived. */
  readonly frame: number;
  /** @internal */
  readonly _steps: TraceStep[] = [];

  /** @internal */
  constructor(event: EngineEvent, frame: number) {
    this.event = event;
    this.frame = frame;
  }

  /** Every visit, in order. */
  get steps(): readonly TraceStep[] {
    return this._steps;
  }

  /** The listeners that claimed the press, whether or not they swallowed it. */
  get claimedBy(): TraceStep[] {
    return this._steps.filter(({ outcome }) => ['claimed', 'swallowed', 'took over'].includes(outcome));
  }

  /** The listener that kept the event from going further, or else the layer that did. */
  get stoppedBy(): TraceStep | undefined {
    return (
      this._steps.find(({ outcome }) => outcome === 'swallowed' || outcome === 'stopped') ??
      this._steps.find(({ outcome }) => outcome === 'handled' || outcome === 'blocked')
    );
  }

  /** The event, then a line for each visit. */
  toString(): string {
    const lines = this._steps.map(({ layer, listener, node, outcome, error }) => {
      const who = listener ? `    ${nameOfListener(listener, node)}` : `  layer ${JSON.stringify(layer.name)}`;
      const what = outcome === 'blocked' ? 'blocked (modal)' : outcome;
      return `${who}: ${what}${error === undefined ? '' : `, and threw ${JSON.stringify(messageOf(error))}`}`;
    });
    if (lines.length === 0) lines.push(this.event.handled ? '  the Application handled it' : '  no layer got it');
    const note = isResumed(this.event) ? ', resumed' : '';
    return [`frame ${this.frame}: ${this.event.toString()}${note}`, ...lines].join('\n');
  }
}
