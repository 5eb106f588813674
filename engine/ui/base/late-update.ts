import { WindowResizeEvent } from '../../events/window-events.js';
import { tryCall } from '../../scene/graph/hooks.js';
import { MENU_PRIORITY } from '../../scene/graph/listener.js';
import { CustomListener } from '../../scene/input/event-listeners.js';
import { SceneLayer } from '../../scene/scene-layer.js';

/** In the order that they run, since each needs the results of the one before. */
const STAGES = ['time', 'layout', 'pins', 'focus'] as const;

export type UpkeepStage = (typeof STAGES)[number];

const upkeeps = /* @__PURE__ */ new WeakMap<SceneLayer, Set<() => void>[]>();

/**
 * Runs a step when the scene is attached, after each of its updates, and on a resize, which reaches even a scene that
 * is paused. Steps tell the time by `app.time`, so that a menu works at any time scale. Returns a way to stop.
 */
export function addLateUpdate(scene: SceneLayer, stage: UpkeepStage, step: () => void): () => void {
  const steps = (upkeeps.get(scene) ?? startUpkeep(scene))[STAGES.indexOf(stage)];
  steps.add(step);
  return () => steps.delete(step);
}

function startUpkeep(scene: SceneLayer): Set<() => void>[] {
  const stages = STAGES.map(() => new Set<() => void>());
  const settle = (): void => {
    for (const steps of stages) for (const step of steps) tryCall(scene._context, step);
  };
  upkeeps.set(scene, stages);
  let isAdded = false;
  SceneLayer.prototype.addSystem.call(scene, { onAttach: () => isAdded && settle(), onLateUpdate: settle });
  isAdded = true;
  scene.addListener(new CustomListener(WindowResizeEvent, settle), MENU_PRIORITY);
  return stages;
}
