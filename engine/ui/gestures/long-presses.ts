import { TIME_EPSILON } from '../../math/scalar.js';
import { Listener, MENU_PRIORITY } from '../../scene/graph/listener.js';
import { callGuarded } from '../../scene/graph/node-access.js';
import type { ScenePress } from '../../scene/graph/scene-press.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate } from '../base/late-update.js';
import { type DraggingListener, isPastSlop, LONG_PRESS_SECONDS } from './drag-rivals.js';

/** Times every finger in a scene. A node's own listener cannot, since it never hears a press that a descendant swallows. */
class LongPressListener extends Listener {
  /** Shows a tooltip for a long press, and returns whether there was one. */
  showTooltip: ((press: ScenePress) => boolean) | undefined;
  /** The fingers that have stayed within the slop, with the `app.time` at which each becomes a long press. */
  readonly #dueTimes: Map<ScenePress, number>;
  /** True while the listener takes a press over. It swallows no other press. */
  #isTaking = false;

  constructor(scene: SceneLayer) {
    const dueTimes = new Map<ScenePress, number>();
    const forget = (press: ScenePress): unknown => dueTimes.delete(press);
    super({
      swallow: () => this.#isTaking,
      onPointerDown(press) {
        if (typeof press.id === 'number') dueTimes.set(press, scene.app.time + LONG_PRESS_SECONDS);
        return dueTimes.has(press);
      },
      onMoved: (press) => press.claimants.some(({ node }) => isPastSlop(press, node ?? scene.root)) && forget(press),
      onEnded: forget,
      onCancelled: forget,
    });
    this.#dueTimes = dueTimes;
    addLateUpdate(scene, 'time', () => this.#update(scene));
  }

  /** Cancels every other listener's claim, and so any click that the press could end in, and keeps it from lower layers. */
  takeFromAll(press: ScenePress): void {
    this.#isTaking = true;
    press.takeOver(this);
    this.#isTaking = false;
  }

  #update(scene: SceneLayer): void {
    if (this.#dueTimes.size === 0) return;
    scene.app.requestFrame();
    for (const [press, dueTime] of this.#dueTimes) {
      if (scene.app.time + TIME_EPSILON < dueTime) continue;
      this.#dueTimes.delete(press);
      callGuarded(scene, () => this.#report(press));
    }
  }

  #report(press: ScenePress): void {
    const hasTooltip = this.showTooltip?.(press) === true;
    const listeners: DraggingListener[] = [...press.claimants, ...press.interceptors];
    const isTaken = listeners.some((listener) => listener._takeLongPress?.(press, hasTooltip));
    if (hasTooltip && !isTaken) this.takeFromAll(press);
  }
}

const listenersByScene = /* @__PURE__ */ new WeakMap<SceneLayer, LongPressListener>();

/** Starts to time a scene's long presses, for its tooltips and draggable nodes, unless that has been done already. */
export function watchLongPresses(scene: SceneLayer): Pick<LongPressListener, 'showTooltip' | 'takeFromAll'> {
  const listener = listenersByScene.get(scene) ?? scene.addListener(new LongPressListener(scene), MENU_PRIORITY - 1);
  listenersByScene.set(scene, listener);
  return listener;
}
