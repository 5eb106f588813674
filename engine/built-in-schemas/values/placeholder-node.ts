// Some constructors need another node. A placeholder stands in while a file names none, as for a node that is new in the editor.

import { SceneNode } from '../../scene/graph/scene-node.js';

/** A render texture needs an area above 0. No real node has this size. */
const SIDE = 1 / 1024;

export class PlaceholderNode extends SceneNode {
  constructor() {
    super({ width: SIDE, height: SIDE });
  }
}

export const unlessPlaceholder = (node: SceneNode): SceneNode | undefined =>
  node instanceof PlaceholderNode ? undefined : node;
