import { WindowResizeEvent } from '../../events/window-events.js';
import { MENU_PRIORITY } from '../../scene/graph/listener.js';
import { callGuarded } from '../../scene/graph/node-access.js';
import { CustomListener } from '../../scene/input/event-listeners.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import { SceneSystem } from '../../scene/scene-system.js';
import { noteUiChange } from './ui-version.js';

/** The stages run in this order, since each needs the results of the stage before it. */
const STAGES = ['time', 'layout', 'carets', 'pins', 'focus'] as const;

export type LateUpdateStage = (typeof STAGES)[number];

/** Runs the late updates of a scene's user interface, stage by stage. */
class LateUpdateSystem extends SceneSystem {
  readonly stages = STAGES.map(() => new Set<() => void>());
  readonly #scene: SceneLayer;
  /** False while the constructor adds the system, so that adding it to an attached scene runs nothing. */
  readonly #isAdded: boolean = false;

  constructor(scene: SceneLayer) {
    super();
    this.#scene = scene;
    addSceneSystem(scene, this);
    this.#isAdded = true;
    scene.addListener(new CustomListener(WindowResizeEvent, () => this.#runAfresh()), MENU_PRIORITY);
  }

  override onAttach(): void {
    if (this.#isAdded) this.#runAfresh();
  }

  override onLateUpdate(): void {
    for (const steps of this.stages) for (const step of steps) callGuarded(this.#scene, step);
  }

  #runAfresh(): void {
    noteUiChange(this.#scene.root);
    this.onLateUpdate();
  }
}

const systemsByScene = /* @__PURE__ */ new WeakMap<SceneLayer, LateUpdateSystem>();

/**
 * Runs a step when the scene is attached, after each of its updates, and on a resize, which reaches even a paused
 * scene. Steps read `app.time`, so that a menu works at any time scale. Returns a function that removes the step.
 */
export function addLateUpdate(scene: SceneLayer, stage: LateUpdateStage, step: () => void): () => void {
  let system = systemsByScene.get(scene);
  if (!system) systemsByScene.set(scene, (system = new LateUpdateSystem(scene)));
  const steps = system.stages[STAGES.indexOf(stage)];
  steps.add(step);
  return () => steps.delete(step);
}

/** Calls the base class's `addSystem`, because a user's subclass may have an unrelated member of that name. */
export function addSceneSystem(scene: SceneLayer, system: SceneSystem): void {
  SceneLayer.prototype.addSystem.call(scene, system);
}
