import { Component } from '../../scene/graph/component.js';
import { MENU_PRIORITY } from '../../scene/graph/listener.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate, addSceneSystem } from '../base/late-update.js';
import { noteUiChange, watchValue } from '../base/ui-version.js';
import { createFocusKeeper } from './focus-keeper.js';
import { FocusListener } from './focus-listener.js';
import { FocusRing } from './focus-ring.js';
import { SceneSemantics, semanticsByScene } from './scene-semantics.js';
import { type Semantics, semanticsIndex } from './semantics.js';

/** Holds a node's semantics, and keeps the node in its scene's part of the semantic tree. */
export class SemanticsComponent extends Component {
  /** It becomes false once there is something in `given`. */
  override transient = true;
  /** The plain values from `setSemantics`. A scene file holds these, and not what the engine has merged in. */
  given: Readonly<Record<string, unknown>> | undefined;
  mayAutoFocus = false;
  /** Whether `setSemantics` was given a getter. */
  hasGetters = false;
  watchedKeys: (keyof Semantics)[] = [];
  #stops: (() => void)[] = [];

  constructor(readonly semantics: Semantics) {
    super();
  }

  override onAddedToScene(scene: SceneLayer): void {
    const { node } = this;
    (semanticsByScene.get(scene) ?? startFocus(scene)).nodes.set(node, this.semantics);
    // A widget's subclass that declares the field has replaced the setter that tells of a change.
    this.mayAutoFocus ||= this.persistent && !Object.getOwnPropertyDescriptor(node, 'autoFocus')?.set;
    this.update();
  }

  /** Notes a call of `setSemantics`. A getter or a callback is no plain value, but it replaces one. */
  noteGiven(changes: Partial<Semantics>): void {
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(changes))) {
      const plain = typeof value === 'function' ? undefined : value;
      if (plain !== this.given?.[key]) this.given = { ...this.given, [key]: plain };
    }
    if (this.given) this.transient = false;
  }

  /** Tells the node's scene of a change to the semantics, and of what must be polled. */
  update(): void {
    const { node, semantics } = this;
    const sceneSemantics = node.scene && semanticsByScene.get(node.scene);
    if (!sceneSemantics?.nodes.has(node)) return;
    if (this.mayAutoFocus) sceneSemantics.autoFocusNodes.add(node);
    if (this.hasGetters) sceneSemantics.nodesWithGetters.add(node);
    for (const key of this.watchedKeys.slice(this.#stops.length))
      this.#stops.push(watchValue(sceneSemantics.scene, () => Reflect.get(semantics, key)));
    noteUiChange(node);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    for (const stop of this.#stops.splice(0)) stop();
    // An earlier hook may have given the node new semantics and put it back in the scene.
    if (this.node.scene === scene && semanticsIndex.get(this.node) !== this) return;
    semanticsByScene.get(scene)?.delete(this.node);
  }

  override onDestroy(): void {
    if (semanticsIndex.get(this.node) === this) semanticsIndex.delete(this.node);
  }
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
