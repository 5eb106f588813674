import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate } from '../base/late-update.js';
import { weakRefTo } from '../base/node-utils.js';
import { watchValue } from '../base/ui-version.js';
import { accessibilityOverlayOf } from '../dom/accessibility-overlay.js';
import { hasFocus } from '../focus/focus.js';
import { semanticsByScene } from '../focus/scene-semantics.js';
import { semanticsOf } from '../focus/semantics.js';

const followed = /* @__PURE__ */ new WeakSet<SceneLayer>();

/** Gives a scene the one late update that all its text fields share, since only the focused one changes by itself. */
export function followEditing(scene: SceneLayer): undefined {
  if (followed.has(scene)) return;
  followed.add(scene);
  addLateUpdate(scene, 'time', () => void accessibilityOverlayOf(scene.app));
  watchValue(scene, () => {
    const field = editedField(scene);
    return field && weakRefTo(field);
  });
  watchValue(scene, () => {
    const field = editedField(scene);
    return field && semanticsOf(field)?._editor?.showsCaret();
  });
}

function editedField(scene: SceneLayer): SceneNode | undefined {
  const focus = semanticsByScene.get(scene)?.focus;
  return focus && semanticsOf(focus)?._editor && hasFocus(focus) ? focus : undefined;
}
