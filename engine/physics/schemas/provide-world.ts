import type { CreateContext, SceneLayer } from '../../index.js';
import { isEnabled, Physics, settingsIn } from '../physics.js';
import { loadedLibrary } from '../physics-asset.js';
import { addWorld } from '../physics-world.js';
import { worlds } from '../worlds.js';

/** Returns the function with which a body from a file, or a clone, gives a scene the world that it lacks. */
export function worldProviderFor(context: Pick<CreateContext<object>, 'componentsOf'>): (scene: SceneLayer) => void {
  // The file's `Physics` may be on a node that enters the scene after the body's.
  const own = context.componentsOf(Physics).find(isEnabled);
  return (scene) => {
    const library = loadedLibrary();
    if (library && !worlds.has(scene)) addWorld(scene, library, settingsIn(scene) ?? own);
  };
}
