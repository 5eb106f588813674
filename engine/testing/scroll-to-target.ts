import type { Application } from '../core/application.js';
import { messageOf, nameOfNode } from '../diagnostics/common/describe.js';
import { layersOf } from '../diagnostics/common/state-walk.js';
import { distance, type Vector2 } from '../math/vector.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { findAllByRole, findByRole } from '../ui/focus/semantic-tree.js';
import type { ScrollView } from '../ui/widgets/scroll-view.js';
import { describeSkippedLists, ListSearch, MAX_PAGES, scrollableLists } from './list-search.js';
import { isRoleTarget, nodeOf, type RoleTarget, type Target } from './target.js';
import { findTargetPoint, isOutOfView, visiblePointsOf } from './target-point.js';
import { scrollIntoView, scrollViewsAround, type Wheel } from './wheel-scrolling.js';

/** In view units. It is well above the distance within which a press is still a tap. */
const MIN_DRAG = 30;

/** The scroll views to move before a target can be aimed at. There are none if it shows, or if scrolling cannot help. */
export function scrollViewsHiding(app: Application, call: string, target: Target): ScrollView[] {
  if (isRoleTarget(target) && !isInTree(app, target)) {
    const lists = scrollableLists(app);
    if (lists.length > 0) return lists;
  }
  const node = isRoleTarget(target) ? nodeOrExplain(app, call, target) : target;
  return node instanceof SceneNode && isOutOfView(findTargetPoint(app, node)) ? scrollViewsAround(node) : [];
}

/** Turns the wheel until a target that scroll views hide shows, and returns its node. */
export function scrollToTarget(app: Application, call: string, target: Target, wheel: Wheel): SceneNode {
  const node = isRoleTarget(target) ? findInLists(app, call, target, wheel) : (target as SceneNode);
  if (!isOutOfView(findTargetPoint(app, node))) return node;
  const modal = node.scene && app.layers.isCovered(node.scene) && layersOf(app).findLast((layer) => layer.modal);
  const failure = modal
    ? `it is out of view, and covered by the modal layer "${modal.name}"`
    : scrollIntoView(node, wheel);
  if (failure) throw new Error(`driver.${call}: cannot aim at ${nameOfNode(node)}: ${failure}.`);
  return node;
}

/** Where a drag goes before it scrolls: into one of the views, and far enough from its start to count as a drag. */
export function waypointIn(views: readonly ScrollView[], start: Vector2): Vector2 {
  const points = views.flatMap((view) => Array.from(visiblePointsOf(view), ([point]) => point));
  return points.find((point) => distance(point, start) > MIN_DRAG) ?? points.at(-1) ?? start;
}

const isInTree = (app: Application, { role, name }: RoleTarget): boolean => findAllByRole(app, role, name).length > 0;

function findInLists(app: Application, call: string, target: RoleTarget, wheel: Wheel): SceneNode {
  const search = new ListSearch(app, wheel, () => isInTree(app, target));
  if (isInTree(app, target) || search.run()) return findByRole(app, target.role, target.name);
  const outcome = search.wasCutShort
    ? `the search gave up after ${MAX_PAGES} pages of the list views. Call scrollToIndex first`
    : 'scrolling through the list views did not find the target either';
  return nodeOrExplain(app, call, target, outcome);
}

/** If no node matches, the error also says what became of the search of the list views. */
function nodeOrExplain(app: Application, call: string, target: RoleTarget, ...outcomes: string[]): SceneNode {
  try {
    return nodeOf(app, target);
  } catch (cause) {
    const notes = [...outcomes, ...describeSkippedLists(app)];
    const isAmbiguous = findAllByRole(app, target.role, target.name, { includeCovered: true }).length > 0;
    if (outcomes.length === 0 && (notes.length === 0 || isAmbiguous)) throw cause;
    throw new Error(`${messageOf(cause)}\n\ndriver.${call}: ${notes.join('. ')}.`, { cause });
  }
}
