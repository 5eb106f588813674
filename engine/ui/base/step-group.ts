import { callGuarded } from '../../scene/graph/node-access.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate, type LateUpdateStage } from './late-update.js';

/** Late updates that are skipped together for as long as what they depend on stays the same. */
export class StepGroup {
  readonly #stepsByScene = new WeakMap<SceneLayer, Set<() => void>>();
  readonly #stage: LateUpdateStage;
  readonly #readState: (scene: SceneLayer) => unknown;

  /** @param readState Called once in each update of a scene that has steps. A new result runs them all. */
  constructor(stage: LateUpdateStage, readState: (scene: SceneLayer) => unknown) {
    this.#stage = stage;
    this.#readState = readState;
  }

  /** Returns a function that removes the step. */
  add(scene: SceneLayer, step: () => void): () => void {
    const steps = this.#stepsByScene.get(scene) ?? this.#start(scene);
    steps.add(step);
    return () => steps.delete(step);
  }

  #start(scene: SceneLayer): Set<() => void> {
    const steps = new Set<() => void>();
    let known: unknown;
    this.#stepsByScene.set(scene, steps);
    addLateUpdate(scene, this.#stage, () => {
      const before = known;
      // The state is read first, so that a step which changes what an earlier step needs has that one run again.
      known = steps.size > 0 ? this.#readState(scene) : undefined;
      if (known !== before) for (const step of steps) callGuarded(scene, step);
    });
    return steps;
  }
}
