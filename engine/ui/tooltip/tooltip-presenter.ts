import type { AppSystem } from '../../core/app-system.js';
import type { Application } from '../../core/application.js';
import { isDismissal } from '../../core/dismissal.js';
import { addLayerHooks } from '../../core/layer-hooks.js';
import { isLayerPushed, removeLayer } from '../../core/layer-stack-controller.js';
import type { EngineEvent } from '../../events/event.js';
import { HoverEndedEvent, MouseMovedEvent } from '../../events/mouse-events.js';
import { PointerPressedEvent } from '../../events/pointer-events.js';
import { WindowLostFocusEvent } from '../../events/window-events.js';
import { TIME_EPSILON } from '../../math/scalar.js';
import type { Vector2 } from '../../math/vector.js';
import type { ScenePress } from '../../scene/graph/scene-press.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addAppSystem } from '../base/app-utils.js';
import { frontViewAt } from '../base/pointer-hits.js';
import { placesVersionOf } from '../base/ui-version.js';
import { appFocusOf, focusedNode } from '../focus/focus.js';
import { isPastSlop } from '../gestures/drag-rivals.js';
import { watchLongPresses } from '../gestures/long-presses.js';
import type { Tooltip } from './tooltip.js';
import { TooltipLayer } from './tooltip-layer.js';
import { canShow, tooltipAround, tooltipAt } from './tooltip-search.js';

/** The seconds that a tooltip stays after a long press has lifted, since the finger may have hidden it. */
const LINGER = 1.5;
/** For this many seconds after one tooltip was shown, the next needs no delay. */
const GRACE = 0.3;

/** Why a tooltip may show. */
type Cause = 'hover' | 'focus' | 'press';

/** The mouse in one scene, and the tooltip that was found under it as of a version of that scene. */
interface Hover {
  readonly point: Readonly<Vector2>;
  version?: number;
  tooltip?: Tooltip;
}

/** Decides which one of an app's tooltips shows. Times are the app's, so no `timeScale` or pause changes them. */
class TooltipPresenter implements AppSystem {
  readonly #app: Application;
  readonly #hovers = new WeakMap<object, Hover>();
  /** What each cause points at, oldest first. A dismissed tooltip stays away until its cause points elsewhere. */
  readonly #requests = new Map<Cause, { readonly tooltip: Tooltip; dueTime: number }>();
  /** True from a press until the mouse next moves with no button down. */
  #isHoverFrozen = false;
  #longPress: { readonly press: ScenePress; endTime: number } | undefined;
  #layer: TooltipLayer | undefined;
  #graceEnd = -Infinity;

  constructor(app: Application) {
    this.#app = app;
  }

  get shown(): Tooltip | undefined {
    return this.#layer?.tooltip;
  }

  onUpdate(): void {
    const app = this.#app;
    if (this.#layer && !isLayerPushed(this.#layer)) this.dismiss();
    this.#request('focus', appFocusOf(app).showsRing ? tooltipAround(focusedNode(app)) : undefined);
    if (!this.#isHoverFrozen) this.#request('hover', this.#findHovered());
    if (this.#longPress) this.#followLongPress(this.#longPress);
    const [cause, request] =
      [...this.#requests].findLast(([, { tooltip, dueTime }]) => dueTime < Infinity && canShow(tooltip)) ?? [];
    const isDue = request && app.time + TIME_EPSILON >= request.dueTime;
    this.#show(isDue ? request.tooltip : undefined, cause);
    // In on-demand mode, time passes only while frames run.
    if (!isDue && (request || app.time < this.#graceEnd)) app.requestFrame();
  }

  /** Hears each event that reaches a scene with tooltips, or the tooltip's own layer. It handles none. */
  onEvent(scene: SceneLayer, event: EngineEvent): void {
    if (event instanceof PointerPressedEvent) this.#isHoverFrozen = true;
    if (event instanceof PointerPressedEvent || event instanceof WindowLostFocusEvent || isDismissal(event))
      this.dismiss();
    else if (event instanceof HoverEndedEvent) this.#hovers.delete(scene);
    else if (event instanceof MouseMovedEvent && !event.pressed) {
      this.#hovers.set(scene, { point: { x: event.x, y: event.y } });
      this.#isHoverFrozen = false;
    }
  }

  showForLongPress(press: ScenePress): boolean {
    const tooltip = tooltipAt(press.scene, press.touch);
    if (!tooltip) return false;
    this.#requests.delete('press');
    this.#requests.set('press', { tooltip, dueTime: this.#app.time });
    this.#longPress = { press, endTime: this.#app.time + LINGER };
    return true;
  }

  /** Hides the tooltip, and keeps away those that are waiting. */
  dismiss(): void {
    // A move of the mouse may have come in this very frame.
    this.#request('hover', this.#findHovered());
    for (const request of this.#requests.values()) request.dueTime = Infinity;
    this.#show(undefined);
    this.#graceEnd = -Infinity;
  }

  /** Lets go of a tooltip that has left its scene. A list's row that comes back for another item starts afresh. */
  forget(tooltip: Tooltip): void {
    for (const [cause, request] of this.#requests) if (request.tooltip === tooltip) this.#requests.delete(cause);
    if (this.shown === tooltip) this.#show(undefined);
  }

  #request(cause: Cause, tooltip: Tooltip | undefined): void {
    if (tooltip === this.#requests.get(cause)?.tooltip) return;
    const { time } = this.#app;
    const isWarm = this.#layer !== undefined || time < this.#graceEnd;
    this.#requests.delete(cause);
    if (tooltip) this.#requests.set(cause, { tooltip, dueTime: time + (isWarm ? 0 : tooltip.delay) });
  }

  #findHovered(): Tooltip | undefined {
    const { layers } = this.#app;
    for (let index = layers.length - 1; index >= 0; index--) {
      const scene = layers.at(index) as SceneLayer;
      const hover = this.#hovers.get(scene);
      if (!hover || scene === this.#layer) continue;
      const version = placesVersionOf(scene);
      if (version !== hover.version) Object.assign(hover, { version, tooltip: tooltipAt(scene, hover.point) });
      if (hover.tooltip) return hover.tooltip;
    }
    return undefined;
  }

  #followLongPress(longPress: { readonly press: ScenePress; endTime: number }): void {
    const [app, { press }] = [this.#app, longPress];
    const request = this.#requests.get('press');
    if (press.claimants.length > 0) longPress.endTime = app.time + LINGER;
    const isOver = !request || request.dueTime === Infinity || app.time >= longPress.endTime;
    if (!isOver && !isPastSlop(press, request.tooltip.node)) return app.requestFrame();
    this.#longPress = undefined;
    this.#requests.delete('press');
  }

  #show(tooltip: Tooltip | undefined, cause?: Cause): void {
    const before = this.#layer;
    if (tooltip === before?.tooltip && tooltip?.content === before?.content) return;
    this.#layer = undefined;
    if (before) {
      this.#graceEnd = this.#app.time + GRACE;
      before.releaseContent();
      removeLayer(before);
    }
    const scene = tooltip?.node.scene;
    if (!tooltip || !scene) return;
    const point = { hover: this.#hovers.get(scene)?.point, press: this.#longPress?.press.touch, focus: undefined };
    const pointer = cause && point[cause];
    const layer = new TooltipLayer(tooltip, pointer && frontViewAt(scene, pointer));
    this.#layer = layer;
    addLayerHooks(layer, { onEvent: (event) => this.onEvent(layer, event) });
    this.#app.pushOverlay(layer);
  }
}

const presenters = /* @__PURE__ */ new WeakMap<Application, TooltipPresenter>();
const watchedScenes = /* @__PURE__ */ new WeakSet<SceneLayer>();

/** An app's presenter, made on first use. */
export function presenterOf(app: Application): TooltipPresenter {
  let presenter = presenters.get(app);
  if (presenter) return presenter;
  presenters.set(app, (presenter = new TooltipPresenter(app)));
  addAppSystem(app, presenter);
  return presenter;
}

/** Passes a scene's events and long presses to its app's presenter from now on. */
export function watchScene(scene: SceneLayer): void {
  if (watchedScenes.has(scene)) return;
  watchedScenes.add(scene);
  addLayerHooks(scene, { onEvent: (event) => presenterOf(scene.app).onEvent(scene, event) });
  watchLongPresses(scene).showTooltip = (press) => presenterOf(scene.app).showForLongPress(press);
}
