import { describe } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { nameOfNode } from '../diagnostics/common/describe.js';
import type { Vector2 } from '../math/vector.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { findAllByRole, findByRole } from '../ui/focus/semantic-tree.js';
import type { Role } from '../ui/focus/semantics.js';
import { findTargetPoint } from './target-point.js';

/** What to aim at: a node, the one node with a role and an accessible name, or a point in view coordinates. */
export type Target = SceneNode | { readonly role: Role; readonly name?: string | RegExp } | Readonly<Vector2>;

/** A point of the view, and the node that it is meant to be on. */
export interface TargetPoint extends Readonly<Vector2> {
  readonly node?: SceneNode;
}

export type RoleTarget = Extract<Target, { readonly role: Role }>;

export const isRoleTarget = (target: Target): target is RoleTarget =>
  typeof target === 'object' && target !== null && !(target instanceof SceneNode) && 'role' in target;

/** A node under a modal layer is found as a last resort, so that the failure can name what covers it. */
export function nodeOf(app: Application, { role, name }: RoleTarget): SceneNode {
  return findByRole(app, role, name, { includeCovered: findAllByRole(app, role, name).length === 0 });
}

/** `pressStart` is where the press began, if the target is one that the press moves to. */
export function resolveTarget(
  app: Application,
  call: string,
  target: Target,
  pressStart?: Readonly<Vector2>,
): TargetPoint {
  if (target instanceof SceneNode) {
    const point = findTargetPoint(app, target, pressStart);
    if (typeof point === 'string') throw new Error(`driver.${call}: cannot aim at ${nameOfNode(target)}: ${point}.`);
    return { ...point, node: target };
  }
  if (isRoleTarget(target)) return resolveTarget(app, call, nodeOf(app, target), pressStart);
  if (Number.isFinite(target?.x) && Number.isFinite(target.y)) return { x: target.x, y: target.y };
  throw new TypeError(`driver.${call}: expected a node, { role, name } or { x, y }, but got ${describe(target)}.`);
}
