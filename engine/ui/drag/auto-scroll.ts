import { clamp } from '../../math/scalar.js';
import type { Vector2 } from '../../math/vector.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { frontViewAt } from '../base/pointer-hits.js';
import { themeOf } from '../base/theme.js';
import { withoutParallax } from '../base/views.js';
import { isOperable, scrolls } from '../focus/semantics.js';
import type { ScrollView } from '../widgets/scroll-view.js';

/** The seconds that a drag must stay near an edge, so that one which only passes on its way out scrolls nothing. */
const DELAY = 0.2;
/** The speed at the very edge, in the theme's control heights a second. */
const TOP_SPEED = 14;

/** The scroll views among some nodes. The class is not imported, so that an app with none bundles none. */
export const scrollViewsAmong = (nodes: readonly SceneNode[]): ScrollView[] => nodes.filter(scrolls) as ScrollView[];

/** Scrolls the innermost scroll view whose edge a drag is near, faster the nearer it is. */
export class AutoScroll {
  #scrollView: ScrollView | undefined;
  /** The `app.time` up to which that scroll view has been scrolled. It is in the future during the delay. */
  #time = 0;

  /**
   * Returns true while it needs more frames.
   * @param nodes The nodes under the pointer, innermost first.
   * @param point The pointer, in view coordinates.
   */
  update(nodes: readonly SceneNode[], point: Readonly<Vector2>, now: number): boolean {
    for (const scrollView of scrollViewsAmong(nodes).filter(isOperable)) {
      const velocity = velocityAt(scrollView, point);
      if (velocity.x === 0 && velocity.y === 0) continue;
      if (scrollView !== this.#scrollView) this.#time = now + DELAY;
      this.#scrollView = scrollView;
      const dt = now - this.#time;
      if (dt <= 0) return true;
      this.#time = now;
      scrollView.scrollX += velocity.x * dt;
      scrollView.scrollY += velocity.y * dt;
      return true;
    }
    this.#scrollView = undefined;
    return false;
  }
}

/** How fast the offsets should change, in the scroll view's units a second. An axis that is at its end gets 0. */
function velocityAt(scrollView: ScrollView, point: Readonly<Vector2>): Vector2 {
  const view = scrollView.scene && frontViewAt(scrollView.scene, point);
  const box = localBoundsOf(scrollView);
  const local = view && scrollView.worldToLocal(withoutParallax(scrollView, view.viewToWorld(point), view));
  if (!(local && box.containsPoint(local))) return { x: 0, y: 0 };
  const { controlHeight } = themeOf(scrollView);
  const along = (axis: 'x' | 'y', position: number, length: number): number => {
    const band = Math.min(controlHeight, length / 4);
    const depth = clamp(1 - (length - position) / band, 0, 1) - clamp(1 - position / band, 0, 1);
    return scrollView._axisOf(axis).canMove(depth) ? depth * TOP_SPEED * controlHeight : 0;
  };
  return { x: along('x', local.x - box.x, box.width), y: along('y', box.top - local.y, box.height) };
}
