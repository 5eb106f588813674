import { Component } from '../../scene/graph/component.js';
import type { Listener } from '../../scene/graph/listener.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';

/** Calls the base class's `addComponent`, because a user's subclass may have an unrelated member of that name. */
export function addComponent<Kind extends Component>(node: SceneNode, component: Kind): Kind {
  SceneNode.prototype.addComponent.call(node, component);
  return component;
}

/** Runs as a node joins a scene. The function that it returns, if any, runs as the node leaves. */
type Join = (scene: SceneLayer) => (() => void) | undefined;

/** Calls a function each time that its node joins a scene. */
class SceneHook extends Component {
  override transient = true;
  override persistent = true;
  readonly #join: Join;
  #leave: (() => void) | undefined;

  constructor(join: Join) {
    super();
    this.#join = join;
  }

  override onAddedToScene(scene: SceneLayer): void {
    this.#leave = this.#join(scene);
  }

  override onRemovedFromScene(): void {
    this.#leave?.();
    this.#leave = undefined;
  }
}

/** Calls `join` each time that the node joins a scene, even after `removeFromParent`. */
export function onEachEnter(node: SceneNode, join: Join): void {
  addComponent(node, new SceneHook(join));
}

/** Adds a listener to its node again after `removeFromParent` has taken it off. */
class OwnListener extends Component {
  override transient = true;
  override persistent = true;
  readonly #listener: Listener;

  constructor(listener: Listener) {
    super();
    this.#listener = listener;
  }

  override onAddedToScene(): void {
    if (!this.#listener.isAdded) this.node.addListener(this.#listener);
  }
}

/** Adds a listener that comes back with its node, so that a widget works again after it is removed and added. */
export function addOwnListener<Kind extends Listener>(node: SceneNode, listener: Kind): Kind {
  node.addListener(listener);
  addComponent(node, new OwnListener(listener));
  return listener;
}
