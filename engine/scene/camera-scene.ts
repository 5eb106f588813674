// What the functions that take any camera share.
import { describe } from '../checks/checks.js';
import { OrthographicCamera } from '../renderer/orthographic-camera.js';
import type { OwningScene } from './graph/node-data.js';
import type { SceneSystem } from './scene-system.js';
import type { SceneView } from './scene-view.js';

export function checkCamera(call: string, camera: OrthographicCamera): void {
  if (!(camera instanceof OrthographicCamera))
    throw new TypeError(`${call}: expected scene.camera or another OrthographicCamera, but got ${describe(camera)}.`);
}

/** The first attached scene that shows through a camera, or else the scene that made the camera, if one did. */
export function sceneOf(camera: OrthographicCamera): OwningScene | undefined {
  const views = camera._observers as SceneView[];
  return (views.find((view) => view._context.isRunning) ?? views[0])?._context.scene;
}

/** Calls back at once if the scene is attached, and otherwise when it next is, after its nodes have entered. */
export function whenAttached({ _context: context }: OwningScene, callback: () => void): void {
  if (context.isRunning) return callback();
  const system: SceneSystem = {
    onAttach() {
      context.systems.remove(system);
      callback();
    },
  };
  context.systems.add(system);
}
