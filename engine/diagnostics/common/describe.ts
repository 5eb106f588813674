import { Component } from '../../scene/graph/component.js';
import type { Listener } from '../../scene/graph/listener.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { semanticsOf } from '../../ui/focus/semantics.js';

/** A bundler such as esbuild turns `Label` into `_Label` when the class refers to itself. */
const classNameOf = (object: object): string => object.constructor.name.replace(/^_(?=[A-Z])/, '');

/** A node's class and name, such as `Sprite "hero"`. A node with no name shows its accessible name, or its text. */
export function nameOfNode(node: SceneNode): string {
  const name = node.name || semanticsOf(node)?.name || textOf(node);
  const kind = classNameOf(node) || 'SceneNode';
  return name ? `${kind} ${JSON.stringify(name)}` : kind;
}

/** The text of a label, or of any node with a `text` property. */
export function textOf(node: SceneNode): string | undefined {
  const { text } = node as { text?: unknown };
  return typeof text === 'string' ? text : undefined;
}

/** A node with the ancestors that help to find it, such as `SceneNode "fleet" > Saucer #3`. */
export function pathOfNode(node: SceneNode): string {
  const steps: string[] = [];
  for (let step = node; step.parent && steps.length < 4; step = step.parent) {
    steps.unshift(step.name ? nameOfNode(step) : `${nameOfNode(step)} #${step.parent.children.indexOf(step)}`);
  }
  return steps.join(' > ') || nameOfNode(node);
}

export function nameOfListener(listener: Listener, node: SceneNode | undefined = listener.node): string {
  const place = node ? ` on ${nameOfNode(node)}` : '';
  return `${classNameOf(listener)}${place}${listener.priority ? ` at priority ${listener.priority}` : ''}`;
}

/** It does not read `node.components`, which a subclass may have defined. */
export const componentsOf = (node: SceneNode): Component[] =>
  node._data.copyAttachments().filter((each) => each instanceof Component);

export function namesOfComponents(node: SceneNode): string[] {
  return componentsOf(node).map((each) => (classNameOf(each) || 'Component') + (each.enabled ? '' : ' (disabled)'));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
