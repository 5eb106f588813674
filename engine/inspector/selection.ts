import type { Application } from '../core/application.js';
import type { Layer } from '../core/layer.js';
import { type PressId, pressStepOf } from '../core/press-phase.js';
import { replayedEvents } from '../diagnostics/replay/replay-player.js';
import type { EngineEvent } from '../events/event.js';
import { MouseMovedEvent } from '../events/mouse-events.js';
import { PointerPressedEvent } from '../events/pointer-events.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { nodeAt } from './node-at.js';

/** The layer or node that is selected in the inspector, and the picking of nodes on the canvas. */
export class Selection {
  /** Whether the next press on the canvas picks a node. */
  isPicking = false;
  /** The node that a press would pick now. */
  candidate: SceneNode | undefined;
  /** Whether the last pick found nothing, until something is selected. */
  hasMissed = false;
  #selected: Layer | SceneNode | undefined;
  /** The press that picked. The app gets none of its events. */
  #press: PressId | undefined;

  constructor(private readonly app: Application) {}

  /** The selected layer or node. Undefined once it has left the app. */
  get selected(): Layer | SceneNode | undefined {
    const layer = this.#selected instanceof SceneNode ? this.#selected.scene : this.#selected;
    if (!layer || !this.app.layers.includes(layer)) this.#selected = undefined;
    return this.#selected;
  }

  set selected(selected: Layer | SceneNode | undefined) {
    this.#selected = selected;
    this.hasMissed = false;
    this.app.requestFrame();
  }

  /** Returns whether a batch from the window was for picking. This runs before the stack, so no modal layer can block it. */
  consumes(batch: readonly EngineEvent[]): boolean {
    const [event] = batch;
    const step = pressStepOf(event);
    if (batch.length > 1 || replayedEvents.has(event)) return false;
    if (this.isPicking && event instanceof PointerPressedEvent) {
      this.selected = nodeAt(this.app, event);
      this.hasMissed = !this.#selected;
      this.isPicking = false;
      this.candidate = undefined;
      this.#press = step?.id;
    } else if (this.isPicking && event instanceof MouseMovedEvent) {
      this.candidate = nodeAt(this.app, event);
      this.app.requestFrame();
    } else if (!step || step.id !== this.#press) return false;
    else if (step.phase !== 'continue') {
      this.#press = undefined;
      if (step.phase === 'begin') return false;
    }
    return (event.handled = true);
  }
}
