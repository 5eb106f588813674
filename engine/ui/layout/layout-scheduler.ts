import { callGuarded } from '../../scene/graph/node-access.js';
import { postponeWork } from '../../scene/graph/postponed-work.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { WidgetLayout } from './widget-layout.js';

/** A layout of up to this many nodes follows every change at once, and needs no scheduler. */
export const SMALL_LAYOUT = 32;
/** A larger one follows this many changes at once between two updates. */
const EAGER_PASSES = 2;

/** Decides when a large outermost widget is laid out. A pass for each of N changes to N rows would take quadratic time. */
export class LayoutScheduler {
  /** How many passes have been asked for since the last update. */
  requests = 0;
  /** The widgets that have changed since a pass was put off. */
  readonly #changed = new Set<WidgetLayout>();

  /** @param places Whether a pass may set a node's own position or size. */
  constructor(
    private readonly top: WidgetLayout,
    private readonly places: (node: SceneNode) => boolean,
  ) {}

  get isPostponed(): boolean {
    return this.#changed.size > 0;
  }

  /** Runs a pass now, or else just before its results are next needed. */
  request(changed: WidgetLayout): void {
    const { top } = this;
    if (!this.isPostponed) {
      if (++this.requests <= EAGER_PASSES) return top.layOutAll();
      const finish = (): void => this.#finish();
      postponeWork(top.node, () => (top.node.scene ? callGuarded(top.node.scene, finish) : finish()), this.places);
    }
    this.#changed.add(changed);
    changed.isWaiting = true;
  }

  #finish(): void {
    // A widget that has left since it changed needs a pass of its own.
    const tops = new Set([this.top, ...this.#changed].map(({ outermost }) => outermost));
    for (const changed of this.#changed) changed.isWaiting = false;
    this.#changed.clear();
    for (const top of tops) top.layOutAll();
  }
}
