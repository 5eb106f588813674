import { describe } from '../checks/checks.js';
import { sceneOf, whenAttached } from './camera-scene.js';
import type { OwningScene } from './graph/node-data.js';
import { SceneCamera } from './scene-camera.js';
import type { SceneView } from './scene-view.js';

/** The scenes whose systems `settleCamera` is running. One of those systems may call it again. */
const updatingScenes = /* @__PURE__ */ new Set<OwningScene>();

/**
 * Moves a camera at once to what it follows, and within its bounds, even while its scene is paused. The dead zone and
 * the look-ahead start afresh. If the scene is not attached, the move waits until it is.
 */
export function settleCamera(camera: SceneCamera): void {
  if (!(camera instanceof SceneCamera))
    throw new TypeError(`settleCamera: expected a scene's or a view's own camera, but got ${describe(camera)}.`);
  const settle = (): void => {
    camera._tracker?.reset?.();
    camera._lateUpdate(Infinity);
    new Set((camera._observers as SceneView[]).map((view) => view._context.scene)).forEach(runLateUpdates);
  };
  const scene = sceneOf(camera);
  if (scene) whenAttached(scene, settle);
  else settle();
}

/** Lets what depends on the camera, such as pins, catch up. A paused scene has no update in which to do that. */
function runLateUpdates(scene: OwningScene): void {
  if (updatingScenes.has(scene)) return;
  const { systems } = scene._context;
  updatingScenes.add(scene);
  try {
    systems.forEach((system, dt) => {
      if (systems.hasAttached(system)) system.onLateUpdate?.(dt);
    }, 0);
  } finally {
    updatingScenes.delete(scene);
  }
}
