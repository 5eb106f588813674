// What the `measure` and `arrange` hooks of a layout call for each child.

import { checkNonNegative } from '../../checks/checks.js';
import type { Size } from '../../math/vector.js';
import { finishPostponedWork } from '../../scene/graph/postponed-work.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { checkNode, scaledSize } from '../base/node-utils.js';
import { layoutOf } from './widget-layout.js';

/** The room that a node asks for in its parent's space, scale included. For a widget, it is the size before stretching. */
export function preferredSizeOf(node: SceneNode): Size {
  const layout = layoutOf(node);
  checkNode('preferredSizeOf', node);
  if (!layout) return scaledSize(node);
  finishPostponedWork(node);
  return {
    width: layout.preferredWidth * Math.abs(node.scaleX),
    height: layout.preferredHeight * Math.abs(node.scaleY),
  };
}

/**
 * Gives a widget a size before scaling, and has it arrange its parts. A side that is left out gets the preferred size,
 * and a side that was set on the widget stays as set. Any other node keeps its size.
 * @returns The size that the node then takes up in its parent's space, scale included.
 */
export function offerSize(node: SceneNode, width?: number, height?: number): Size {
  const layout = layoutOf(node);
  if (width !== undefined) checkNonNegative('offerSize: width', width);
  if (height !== undefined) checkNonNegative('offerSize: height', height);
  if (layout) layout.resize(width, height);
  else checkNode('offerSize', node);
  return scaledSize(node);
}
