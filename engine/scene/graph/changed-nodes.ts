import { checkInteger } from '../../checks/checks.js';
import { ChangeLog } from '../../math/change-log.js';
import { checkNode } from './node-access.js';
import type { SceneNode } from './scene-node.js';

/**
 * The nodes of a node's scene that have moved or changed their appearance since `sceneVersionOf` gave `version`. Their
 * descendants are not listed. Undefined means that any node may have changed: the scene begins to keep track at the first
 * call, and stops after `limit` changes until the next.
 */
export function changedNodesSince(node: SceneNode, version: number, limit: number): SceneNode[] | undefined {
  checkNode('changedNodesSince', node);
  checkInteger('changedNodesSince: version', version, -1);
  checkInteger('changedNodesSince: limit', limit, 0);
  const { context, store, transforms } = node._data;
  if (!context || !store || !transforms) return undefined;
  store.finishPostponed();
  const log = (transforms.log ??= new ChangeLog(transforms.consumeVersion(), limit));
  log.limit = Math.max(log.limit, limit);
  if (version < log.firstVersion) return undefined;
  const slots = log.slotsSince(version);
  return slots.size > limit ? undefined : [...slots].flatMap((slot) => store.slots.nodes[slot]?.node ?? []);
}
