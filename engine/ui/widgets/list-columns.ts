import { childAt } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { isFocusable, isOperable } from '../focus/semantics.js';

/** A node's place among its row's controls. Hidden and disabled controls count, so that the rows of a list agree. */
export function columnOf(row: SceneNode | undefined, node: SceneNode | undefined): number {
  return row && node ? Math.max(0, controlsOf(row).indexOf(node)) : 0;
}

/** The control nearest to a column that can take focus. A tie goes to the earlier one, and `Infinity` gives the last. */
export function focusableNear(row: SceneNode, column: number): SceneNode | undefined {
  const controls = controlsOf(row);
  const start = Math.min(column, controls.length - 1);
  for (let distance = 0; distance < controls.length; distance++)
    for (const node of [controls[start - distance], controls[start + distance]])
      if (node && isOperable(node)) return node;
  return undefined;
}

function controlsOf(top: SceneNode, controls: SceneNode[] = []): SceneNode[] {
  if (isFocusable(top)) controls.push(top);
  for (let index = 0, child = childAt(top, 0); child; child = childAt(top, ++index)) controlsOf(child, controls);
  return controls;
}
