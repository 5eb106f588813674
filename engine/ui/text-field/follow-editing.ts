import type { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate } from '../base/late-update.js';
import { accessibilityOverlayOf } from '../dom/accessibility-overlay.js';
import { semanticsByScene } from '../focus/scene-semantics.js';

const followed = /* @__PURE__ */ new WeakSet<SceneLayer>();

/** Gives a scene the one late update that all its text fields share. */
export function followEditing(scene: SceneLayer): undefined {
  if (followed.has(scene)) return;
  followed.add(scene);
  addLateUpdate(scene, 'carets', () => {
    accessibilityOverlayOf(scene.app);
    semanticsByScene.get(scene)?.showCarets(scene.root);
  });
}
