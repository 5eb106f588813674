import { type Component } from '../../../scene/graph/component.js';
import { SceneNode } from '../../../scene/graph/scene-node.js';
import { type ClassOf } from '../../../schema/property-types.js';

/** A component that the node is known to have. A user's subclass may have an unrelated `getComponent`. */
export const componentOf = <Kind extends Component>(node: SceneNode, kind: ClassOf<Kind>): Kind =>
  SceneNode.prototype.getComponent.call(node, kind) as Kind;
