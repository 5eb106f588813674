import { distance, lerp, type MapCell, type SceneTouch, TouchOneByOneListener, type Vector2 } from 'hazel-web';
import { CELL, type Ground, WALL } from './ground.js';

/** A touch that moves further than this is a drag. */
const TAP_DISTANCE = 12;

/** A touch so far. One that begins on a wall clears walls. */
interface Stroke {
  last: Vector2;
  isDrag: boolean;
  readonly builds: boolean;
}

/** Makes a listener that tells taps from drags, and paints walls along each drag. */
export function createPainter(
  ground: Ground,
  { onTap, onPainted }: { onTap: (cell: MapCell) => void; onPainted: () => void },
): TouchOneByOneListener {
  const strokes = new WeakMap<SceneTouch, Stroke>();
  return new TouchOneByOneListener({
    onBegan(touch) {
      const { x, y } = touch.world;
      strokes.set(touch, { last: { x, y }, isDrag: false, builds: ground.costAt(x, y) !== WALL });
      return true;
    },
    onMoved(touch) {
      const stroke = strokes.get(touch) as Stroke;
      const [from, to] = [stroke.last, { ...touch.world }];
      stroke.isDrag ||= distance(from, to) > TAP_DISTANCE;
      if (!stroke.isDrag) return;
      const steps = 1 + Math.floor((4 * distance(from, to)) / CELL);
      for (let step = 0; step <= steps; step++) {
        const point = { x: lerp(from.x, to.x, step / steps), y: lerp(from.y, to.y, step / steps) };
        ground.setWall(ground.grid.cellAt(point), stroke.builds);
      }
      stroke.last = to;
      onPainted();
    },
    onEnded(touch) {
      if (!strokes.get(touch)?.isDrag) onTap(ground.grid.cellAt(touch.world));
    },
  });
}
