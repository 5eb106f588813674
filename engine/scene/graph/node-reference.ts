import type { Attachment, NodeData } from './node-data.js';
import type { SceneNode } from './scene-node.js';

/** Refers to a node only while the node is in a scene, so that whoever keeps this cannot keep a removed node alive. */
export interface NodeReference {
  /** The node, or undefined while it is in no scene. The field is set again if the node is added again. */
  node: SceneNode | undefined;
}

/** Keeps a `NodeReference` up to date. The node owns the updater, and the reference does not point back to it. */
class ReferenceUpdater implements Attachment {
  readonly reference: NodeReference = { node: undefined };

  constructor(private readonly data: NodeData) {}

  _enter(): void {
    this.reference.node = this.data.node;
  }

  _leave(): void {
    this.reference.node = undefined;
  }

  /** The updater stays attached, because a removed node can be added again. */
  _destroy(): void {
    this._leave();
  }
}

/** Returns the node's one `NodeReference`, which is made on first use. */
export function referenceTo(node: SceneNode): NodeReference {
  const data = node._data;
  let updater = data.attachments?.find(ReferenceUpdater);
  if (!updater) data.attach((updater = new ReferenceUpdater(data)));
  return updater.reference;
}
