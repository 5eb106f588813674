import { Component } from '../../scene/graph/component.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { addComponent } from '../base/lifecycle.js';
import { semanticsIndex } from './semantics.js';

/** Remembers the plain values that `setSemantics` gave its node. Scene files hold these, and not a widget's own semantics. */
export class GivenSemantics extends Component {
  readonly values: Record<string, unknown> = {};

  override onDestroy(): void {
    if (givenIndex.get(this.node) === this) givenIndex.delete(this.node);
  }
}

/** Finds a node's component in constant time. `getComponent` would pass each of a root's many timers. */
const givenIndex = /* @__PURE__ */ new WeakMap<SceneNode, GivenSemantics>();

/** The component of a node that has semantics. The first call adds it. */
export function givenSemanticsOf(node: SceneNode): GivenSemantics {
  const known = givenIndex.get(node);
  if (known?.isAdded) return known;
  const component = new GivenSemantics();
  component.persistent = semanticsIndex.get(node)?.persistent === true;
  givenIndex.set(node, component);
  return addComponent(node, component);
}

/** Notes a call of `setSemantics`. A getter or a callback is no plain value, but it replaces one. */
export function noteGivenSemantics(node: SceneNode, changes: object): void {
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(changes))) {
    if (value !== undefined && typeof value !== 'function') givenSemanticsOf(node).values[key] = value;
    else delete givenIndex.get(node)?.values[key];
  }
}
