import { checkChoice, warnOfUnknownKeys } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { focusedNode } from './focus.js';
import { semanticScenesOf } from './scene-semantics.js';
import {
  INTERACTIVE_ROLES,
  isDisabled,
  PASSIVE_ROLES,
  type Role,
  type SemanticState,
  type Semantics,
  semanticsOf,
} from './semantics.js';

/** One entry of the semantic tree, as it was when the tree was read. */
export interface SemanticNode extends SemanticState {
  /** The scene node that the entry describes. */
  readonly node: SceneNode;
  /** The node's role, which is never `none`. */
  readonly role: Role;
  /** The node's accessible name. */
  readonly name: string;
  /** Whether the node has focus, so that keys and pads operate it. */
  readonly isFocused: boolean;
  /** The nearest descendants that have a role. */
  readonly children: SemanticNode[];
}

/** Options for `findByRole` and `findAllByRole`. */
export interface FindOptions {
  /** Whether to search the layers under a modal layer too. */
  includeCovered?: boolean;
}

/** The tree of nodes that have a role. It leaves out nodes that are hidden or under a modal layer. */
export function semanticTree(app: Application): SemanticNode[] {
  const focus = focusedNode(app);
  const roots: SemanticNode[] = [];
  const entries = new Map<SceneNode, SemanticNode>();
  for (const node of semanticOrderOf(app)) {
    const entry = entryOf(node, node === focus);
    let parent = semanticsOf(node)?._isBesideParent ? node.parent?.parent : node.parent;
    while (parent && !entries.has(parent)) parent = parent.parent;
    ((parent && entries.get(parent)?.children) ?? roots).push(entry);
    entries.set(node, entry);
  }
  return roots;
}

/** A node's entry, without its children. */
export function entryOf(node: SceneNode, isFocused: boolean): SemanticNode {
  const semantics = semanticsOf(node) as Semantics;
  const { role, name, checked, selected, value, min, max, positionInSet, setSize, expanded, description } = semantics;
  const disabled = isDisabled(node);
  const entry = { node, role, name, disabled, checked, selected, value, min, max, isFocused, children: [] };
  if (expanded !== undefined) Object.assign(entry, { expanded });
  if (description !== undefined) Object.assign(entry, { description });
  return positionInSet === undefined && setSize === undefined ? entry : { ...entry, positionInSet, setSize };
}

/** The tree's nodes, depth first. */
export function semanticOrderOf(app: Application, includeCovered = false): SceneNode[] {
  return semanticScenesOf(app, includeCovered).flatMap((scene) => scene.order.nodes);
}

/** The nodes of the semantic tree with that role, and with that name if one is given. */
export function findAllByRole(
  app: Application,
  role: Role,
  name?: string | RegExp,
  options: FindOptions = {},
): SceneNode[] {
  warnOfUnknownKeys('findByRole', options, ['includeCovered']);
  checkRole('findByRole', role);
  const isNamed = (found: string): boolean =>
    name === undefined || (typeof name === 'string' ? found === name : found.search(name) >= 0);
  return semanticOrderOf(app, options.includeCovered).filter((node) => {
    const semantics = semanticsOf(node) as Semantics;
    return semantics.role === role && isNamed(semantics.name);
  });
}

/** The one node with that role and name. Throws unless there is exactly one, and the error lists the tree. */
export function findByRole(app: Application, role: Role, name?: string | RegExp, options: FindOptions = {}): SceneNode {
  const found = findAllByRole(app, role, name, options);
  if (found.length === 1) return found[0];
  const wanted = name === undefined ? role : `${role} ${typeof name === 'string' ? `"${name}"` : name}`;
  const all = semanticOrderOf(app, options.includeCovered).map(
    (node) => `${semanticsOf(node)?.role} "${semanticsOf(node)?.name}"`,
  );
  throw new Error(
    `findByRole: expected one ${wanted}, but found ${found.length}. The tree has: ${all.join(', ') || 'nothing'}.`,
  );
}

export function checkRole(call: string, role: Role): void {
  checkChoice(`${call}: the role`, role, [...INTERACTIVE_ROLES, ...PASSIVE_ROLES]);
}
