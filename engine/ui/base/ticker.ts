import { Component } from '../../scene/graph/component.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate } from './late-update.js';

/** A widget's late update in the `time` stage, which costs nothing while the widget is at rest. */
export class Ticker extends Component {
  override transient = true;
  override persistent = true;
  readonly #tick: (scene: SceneLayer) => boolean;
  #isRunning = false;
  #stop: (() => void) | undefined;

  /** @param tick Runs on each update after `start`, while the node is in a scene, until it returns false. */
  constructor(tick: (scene: SceneLayer) => boolean) {
    super();
    this.#tick = tick;
  }

  start(): void {
    const { scene } = this.node;
    this.#isRunning = true;
    if (!scene) return;
    this.#stop ??= addLateUpdate(scene, 'time', () => {
      this.#isRunning = this.#tick(scene);
      if (!this.#isRunning) this.onRemovedFromScene();
    });
  }

  override onAddedToScene(): void {
    if (this.#isRunning) this.start();
  }

  override onRemovedFromScene(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}
