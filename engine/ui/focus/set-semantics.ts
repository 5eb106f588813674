import { checkFunction, checkKeys } from '../../checks/checks.js';
import { Component } from '../../scene/graph/component.js';
import { MENU_PRIORITY } from '../../scene/graph/listener.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate, addSceneSystem } from '../base/late-update.js';
import { addComponent } from '../base/lifecycle.js';
import { checkNode, checkString, requestFrameFor } from '../base/node-utils.js';
import { FocusListener } from './focus-listener.js';
import { createFocusKeeper } from './focus-moves.js';
import { FocusRing } from './focus-ring.js';
import { SceneSemantics, semanticsByScene } from './scene-semantics.js';
import { checkRole } from './semantic-tree.js';
import { type Role, type Semantics, semanticsIndex } from './semantics.js';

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

/** Holds a node's semantics, and keeps the node in its scene's part of the semantic tree. */
class SemanticsComponent extends Component {
  constructor(readonly semantics: Semantics) {
    super();
  }

  override onAddedToScene(scene: SceneLayer): void {
    (semanticsByScene.get(scene) ?? startFocus(scene)).nodes.set(this.node, this.semantics);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    // An earlier hook may have given the node new semantics and put it back in the scene.
    if (this.node.scene === scene && semanticsIndex.get(this.node) !== this) return;
    const sceneSemantics = semanticsByScene.get(scene) as SceneSemantics;
    sceneSemantics.nodes.delete(this.node);
    if (sceneSemantics.pressedNode === this.node) sceneSemantics.pressedNode = undefined;
  }

  override onDestroy(): void {
    if (semanticsIndex.get(this.node) === this) semanticsIndex.delete(this.node);
  }
}

/**
 * Gives any node a role, a name and a state, which puts it in the semantic tree. A later call changes only the
 * properties that it names. A getter is read at each use, so it can report live state.
 */
export function setSemantics(node: SceneNode, semantics: Partial<Semantics>): void {
  checkNode('setSemantics', node);
  checkSemantics('setSemantics', semantics, (key) => semantics[key]);
  mergeSemantics(node, semantics);
}

/** Checks the values that are not getters, since a getter may read fields that do not exist yet. */
export function checkFixedSemantics(call: string, semantics: Partial<Semantics>): Partial<Semantics> {
  checkSemantics(call, semantics, (key) => Object.getOwnPropertyDescriptor(semantics, key)?.value);
  return semantics;
}

function checkSemantics(call: string, semantics: object, read: (key: keyof Semantics) => unknown): void {
  checkKeys(call, semantics, KEYS);
  checkRole(call, (read('role') ?? 'none') as Role);
  for (const key of ['onActivate', 'onDirection'] as const) checkFunction(`${call}: ${key}`, read(key) ?? Function);
  checkString(`${call}: name`, (read('name') ?? '') as string);
}

/** `setSemantics` without the checks, so that no getter is called. */
export function mergeSemantics(node: SceneNode, changes: Partial<Semantics>): void {
  const component = semanticsIndex.get(node);
  const semantics: Semantics = component?.isAdded ? component.semantics : { role: 'none', name: '' };
  Object.defineProperties(semantics, Object.getOwnPropertyDescriptors(changes));
  if (!component?.isAdded) addSemantics(node, semantics, false);
  requestFrameFor(node);
}

/**
 * Gives a node its first semantics. Later changes are merged into this very object.
 * @param persistent Whether the semantics outlast `removeFromParent`, as a widget's do.
 */
export function addSemantics(node: SceneNode, semantics: Semantics, persistent: boolean): void {
  const component = new SemanticsComponent(semantics);
  component.persistent = persistent;
  semanticsIndex.set(node, component);
  addComponent(node, component);
}

/** Gives a scene the listener, the late updates and the ring that focus needs. */
function startFocus(scene: SceneLayer): SceneSemantics {
  const sceneSemantics = new SceneSemantics(scene);
  const keepFocus = createFocusKeeper(sceneSemantics);
  const listener = scene.addListener(new FocusListener(sceneSemantics, keepFocus), MENU_PRIORITY);
  semanticsByScene.set(scene, sceneSemantics);
  addLateUpdate(scene, 'time', listener.repeat);
  addLateUpdate(scene, 'focus', keepFocus);
  addSceneSystem(scene, new FocusRing(sceneSemantics));
  return sceneSemantics;
}
