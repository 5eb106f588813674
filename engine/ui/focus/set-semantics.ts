import { checkFunction, checkKeys } from '../../checks/checks.js';
import { Renderer2D } from '../../renderer/renderer-2d.js';
import { MENU_PRIORITY } from '../../scene/graph/listener.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { worldTransformOf } from '../../scene/graph/world-transform.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate } from '../base/late-update.js';
import { checkNode, checkString, untilDestroyed, viewBoxOf } from '../base/node-utils.js';
import { themeOf } from '../base/theme.js';
import { appFocusOf, hasFocus } from './focus.js';
import { FocusListener } from './focus-listener.js';
import { createFocusKeeper } from './focus-moves.js';
import { SceneSemantics, semanticsByScene } from './scene-semantics.js';
import { checkRole } from './semantic-tree.js';
import { type Semantics, semanticsByNode, semanticsOf } from './semantics.js';

const KEYS = [
  'role',
  'name',
  'disabled',
  'checked',
  'selected',
  'value',
  'min',
  'max',
  'focusable',
  'autoFocus',
  'onActivate',
  'onDirection',
];
/** In view units. */
const [RING_GAP, RING_THICKNESS] = [2, 3];

/**
 * Gives any node a role, a name and a state, which puts it in the semantic tree. A later call changes only what it
 * names. A getter is read afresh each time, so it can report live state.
 */
export function setSemantics(node: SceneNode, semantics: Partial<Semantics>): void {
  checkNode('setSemantics', node);
  checkKeys('setSemantics', semantics, KEYS);
  checkRole('setSemantics', semantics.role ?? 'none');
  for (const key of ['onActivate', 'onDirection'])
    checkFunction(`setSemantics: ${key}`, Reflect.get(semantics, key) ?? Function);
  checkString('setSemantics: name', semantics.name ?? '');
  const isNew = !semanticsByNode.has(node);
  mergeSemantics(node, semantics);
  if (isNew) untilDestroyed(node, (scene) => joinSemantics(scene, node), { onEnd: () => semanticsByNode.delete(node) });
}

/** Returns all that is known of the node, which is always the same object. */
export function mergeSemantics(node: SceneNode, changes: Partial<Semantics>): Semantics {
  const semantics = semanticsOf(node) ?? { role: 'none', name: '' };
  semanticsByNode.set(node, Object.defineProperties(semantics, Object.getOwnPropertyDescriptors(changes)));
  node._data.context?.requestFrame();
  return semantics;
}

/** Puts a node in a scene's share of the tree. Returns a way to take it out. */
export function joinSemantics(scene: SceneLayer, node: SceneNode): () => void {
  const holder = semanticsByScene.get(scene) ?? startSemantics(scene);
  holder.nodes.add(node);
  return () => {
    holder.nodes.delete(node);
    if (holder.armed === node) holder.armed = undefined;
  };
}

function startSemantics(scene: SceneLayer): SceneSemantics {
  const holder = new SceneSemantics(scene);
  const keepFocus = createFocusKeeper(holder);
  const listener = scene.addListener(new FocusListener(holder, keepFocus), MENU_PRIORITY);
  semanticsByScene.set(scene, holder);
  addLateUpdate(scene, 'time', listener.repeat);
  addLateUpdate(scene, 'focus', keepFocus);
  SceneLayer.prototype.addSystem.call(scene, {
    usesRawGl: false,
    onRender(gl) {
      if (holder.focus && hasFocus(holder.focus) && appFocusOf(scene.app).showsRing) drawRing(gl, holder.focus);
    },
  });
  return holder;
}

function drawRing(gl: WebGL2RenderingContext, node: SceneNode): void {
  const { center, width, height } = viewBoxOf(node);
  const { focusRing, cornerRadius } = themeOf(node);
  const reach = RING_GAP + RING_THICKNESS;
  const { opacity } = worldTransformOf(node._data);
  const renderer = Renderer2D.for(gl);
  renderer.beginScene();
  renderer.drawRect(center.x, center.y, width + 2 * reach, height + 2 * reach, focusRing, {
    thickness: RING_THICKNESS,
    cornerRadius: cornerRadius + reach,
    opacity,
  });
  renderer.endScene();
}
