import type { Vector2 } from '../../math/vector.js';
import type { OwningView, SceneContext } from '../graph/node-data.js';

/** The front visible view whose viewport holds a point. A view that fills the window also holds points outside it. */
export function viewAt({ views }: SceneContext, point: Readonly<Vector2>): OwningView | undefined {
  for (let index = views.length - 1; index >= 0; index--) {
    const { visible, _viewport: viewport } = views[index];
    if (visible && (!viewport || (viewport.width * viewport.height > 0 && viewport.containsPoint(point))))
      return views[index];
  }
  return undefined;
}
