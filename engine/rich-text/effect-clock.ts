import { prefersReducedMotion } from '../core/reduced-motion.js';
import { Component } from '../scene/graph/component.js';
import { worldOpacityOf } from '../scene/graph/node-access.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import { SceneSystem } from '../scene/scene-system.js';
import { addSceneSystem } from '../ui/base/late-update.js';
import { isPausedInTree, requestFrameFor } from '../ui/base/node-utils.js';

/** Advances a scene's clocks. Unlike a component's `onUpdate`, a system does not keep an on-demand app running. */
class EffectSystem extends SceneSystem {
  readonly clocks = new Set<EffectClock>();

  constructor(private readonly scene: SceneLayer) {
    super();
  }

  override onUpdate(dt: number): void {
    if (this.clocks.size === 0) return;
    const isReduced = prefersReducedMotion(this.scene.app);
    for (const clock of this.clocks) clock.advance(dt, isReduced);
  }
}

const systems = /* @__PURE__ */ new WeakMap<SceneLayer, EffectSystem>();

/** The time of a text's effects. It runs whether or not the text is seen, so it never depends on what was drawn. */
export class EffectClock extends Component {
  override transient = true;
  override persistent = true;
  #seconds = 0;
  #isReduced = false;
  #hasAdvanced = false;

  /** In seconds. Undefined while the user asks for reduced motion. */
  get time(): number | undefined {
    return this.#isReduced ? undefined : this.#seconds;
  }

  override onAddedToScene(scene: SceneLayer): void {
    let system = systems.get(scene);
    if (!system) {
      systems.set(scene, (system = new EffectSystem(scene)));
      addSceneSystem(scene, system);
    }
    system.clocks.add(this);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    systems.get(scene)?.clocks.delete(this);
  }

  advance(dt: number, isReduced: boolean): void {
    const isPaused = isPausedInTree(this.node);
    if (!isPaused) this.#seconds += dt;
    this.#isReduced = isReduced;
    this.#hasAdvanced = !isPaused && !isReduced && this.node.scene?.timeScale !== 0;
  }

  /** Call it when an effect is in view. It asks for another frame, unless the clock stood still in this one. */
  keepRunning(): void {
    if (this.#hasAdvanced && worldOpacityOf(this.node) > 0) requestFrameFor(this.node);
    this.#hasAdvanced = false;
  }
}
