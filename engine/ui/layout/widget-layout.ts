import { checkNonNegative } from '../../checks/checks.js';
import { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import { Component } from '../../scene/graph/component.js';
import { childAt, localBoundsOf } from '../../scene/graph/node-access.js';
import { finishPostponedWork } from '../../scene/graph/postponed-work.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { versions } from '../../text/platform-metrics.js';
import { isShown } from '../base/node-utils.js';
import { StepGroup } from '../base/step-group.js';
import { ownThemeOf, type Theme, themeChanges, themeOf } from '../base/theme.js';
import { ceilToPixels, floorToPixels } from '../base/theme-lengths.js';
import { noteUiChange, pollWatches, uiVersionOf, watchValue } from '../base/ui-version.js';
import { semanticsByScene } from '../focus/scene-semantics.js';
import { isDisabled, type Semantics } from '../focus/semantics.js';
import { LayoutScheduler, SMALL_LAYOUT } from './layout-scheduler.js';
import { watchOverrides } from './overridden-properties.js';
import { PRESS_HOOKS, type WidgetHooks } from './widget-hooks.js';
import type { WidgetStateComponent } from './widget-state-component.js';

const scratch = /* @__PURE__ */ new Rect();
const NO_SIZE: Size = { width: 0, height: 0 };

/** The layouts of the widgets that no other widget lays out. */
const outermostLayouts = /* @__PURE__ */ new StepGroup('layout', pollWatches);

/** A widget's layout component, or undefined for any other node. */
export function layoutOf(node: SceneNode | undefined): WidgetLayout | undefined {
  return (node as { readonly _layout?: WidgetLayout } | undefined)?._layout;
}

/** Lays a widget out in two passes: `measure` from the inside out, then `resize` from the outside in. */
export class WidgetLayout extends Component {
  override transient = true;
  override persistent = true;
  /** The size from the last `measure`, before a layout stretches the widget. */
  preferredWidth = 0;
  preferredHeight = 0;
  /** The sides that the user has set. */
  readonly fixed: Partial<Size> = {};
  /** While false, the widget's parts are left alone, which keeps long lists cheap. */
  isStale = true;
  /** Set for a row or a column. It says whether the children are stretched on a side. */
  stretches: ((side: keyof Size) => boolean) | undefined = undefined;
  /** True from a change to the widget until the pass that was put off for it. */
  isWaiting = false;
  /** Set on the outermost widget, during a pass, by a widget whose height depends on the width that it was offered. */
  needsSecondPass = false;
  /** Set for a widget whose text wraps to the width that it is offered. */
  isHeightFromWidth = false;
  readonly hooks: WidgetHooks;
  readonly #semantics: Semantics;
  /** What to undo when the widget leaves its scene. */
  #stops: (() => void)[] = [];
  /** For an outermost widget, the scene's UI version when both passes last ended. */
  #version = -1;
  #passCount = 0;
  /** How many nodes the last `measure` visited. */
  #size = 0;
  /** How many children the last `measure` found. */
  #childCount = 0;
  #scheduler: LayoutScheduler | undefined;
  /** In a scene, how many widgets this one lays out. With none, an update need not visit the children. */
  #innerCount = 0;
  #countedBy: WidgetLayout | undefined;
  /** Whether the scene watches the widget's state, as it does once the widget has had skins. */
  #followsState = false;
  #ownTheme: Theme | undefined;
  #themeChanges = -1;
  // What the parts were last laid out for. The corner stands for the anchor.
  #theme: Theme | undefined;
  #isDisabled = false;
  #fontsVersion = -1;
  #stateFlags = 0;
  #left = 0;
  #bottom = 0;

  constructor(hooks: WidgetHooks, semantics: Semantics) {
    super();
    this.hooks = hooks;
    this.#semantics = semantics;
  }

  override onAddedToScene(scene: SceneLayer): void {
    // A widget leaves the scene to change its parent, so its outer widget stays the same until it leaves.
    const outer = this.#outer;
    this.#countedBy = outer;
    this.#version = -1;
    this.#stops = watchOverrides(this.node, scene);
    if (outer) outer.#innerCount++;
    else this.#stops.push(outermostLayouts.add(scene, () => this.#update()));
    if (this.hooks.alwaysLayOut) this.#stops.push(watchValue(scene, () => ({})));
  }

  override onRemovedFromScene(): void {
    if (this.#countedBy) this.#countedBy.#innerCount--;
    for (const stop of this.#stops.splice(0)) stop();
    this.#countedBy = undefined;
    this.#followsState = false;
  }

  /** The layout of the outermost widget around this one, or else this one. */
  get outermost(): WidgetLayout {
    return this.#outer?.outermost ?? this;
  }

  /** Has both passes follow a change to the widget, by the time that anything reads their results. */
  requestPasses(): void {
    const top = this.outermost;
    if (top.#size <= SMALL_LAYOUT && !top.#scheduler?.isPostponed) return top.layOutAll();
    top.#scheduler ??= new LayoutScheduler(top, (node) => mayPlace(top.node, node));
    top.#scheduler.request(this);
    // A scroll view must see its content at its shortest, to scroll back. The removals pay for this pass.
    if (this.#hasLostMostChildren) finishPostponedWork(top.node);
  }

  /** The length that a waiting widget will get, if no other widget has a say in it. Reading it then needs no pass. */
  ownLength(side: keyof Size): number | undefined {
    const { node } = this;
    if (!this.isWaiting || this.stretches || this.#size > SMALL_LAYOUT || !isShown(node)) return undefined;
    const isOffered = (each: keyof Size): boolean =>
      this.fixed[each] === undefined && layoutOf(node.parent)?.stretches?.(each) !== false;
    if (isOffered(side) || (this.isHeightFromWidth && isOffered('width'))) return undefined;
    // A hook that reads the size gets it from the whole pass.
    this.isWaiting = false;
    this.#measure(themeOf(node), isDisabled(node), false);
    this.isWaiting = this.outermost.#scheduler?.isPostponed === true;
    return side === 'width' ? this.preferredWidth : this.preferredHeight;
  }

  /**
   * Runs both passes, from the outermost widget around this one.
   * @param isCounted Whether each `#innerCount` is known to be right, as it is in a scene's update.
   */
  layOutAll(isCounted = false): void {
    const outer = this.#outer;
    if (outer) return outer.layOutAll();
    const { node } = this;
    const wasPostponed = this.#scheduler?.isPostponed;
    finishPostponedWork(node);
    if (wasPostponed) return;
    const pass = ++this.#passCount;
    try {
      this.#measure(themeOf(node), isDisabled(node), isCounted);
      this.resize();
      if (this.needsSecondPass) {
        this.#measure(themeOf(node), isDisabled(node), isCounted);
        this.resize();
        this.needsSecondPass = false;
      }
    } catch (error) {
      noteUiChange(node); // The next update tries again.
      throw error;
    }
    // A hook that laid the widget out again has changed something that this pass may have read already.
    this.#version = node.scene && pass === this.#passCount ? uiVersionOf(node.scene) : -1;
  }

  /** Runs both passes, unless nothing in the scene has changed since they last ran. */
  layOutIfChanged(): void {
    const outer = this.#outer;
    const { scene } = this.node;
    if (outer) outer.layOutIfChanged();
    else if (!scene || this.#scheduler?.isPostponed || this.#version !== pollWatches(scene)) this.layOutAll();
    else semanticsByScene.get(scene)?.showCarets(this.node);
  }

  /** Takes the size that a layout offers, but for a fixed side, and arranges the widget's parts. */
  resize(offeredWidth = this.preferredWidth, offeredHeight = this.preferredHeight): void {
    const { node, hooks } = this;
    const theme = this.#theme ?? themeOf(node);
    const { width = floorToPixels(theme, offeredWidth), height = floorToPixels(theme, offeredHeight) } = this.fixed;
    const before = localBoundsOf(node, scratch);
    const isSameSize = width === before.width && height === before.height;
    if (!this.isStale && isSameSize && before.x === this.#left && before.y === this.#bottom) return;
    this.isStale = false;
    if (!isSameSize) {
      // The widget's own setters would make the size a fixed one.
      Reflect.set(SceneNode.prototype, 'width', width, node);
      Reflect.set(SceneNode.prototype, 'height', height, node);
    }
    const box = localBoundsOf(node);
    this.#left = box.x;
    this.#bottom = box.y;
    if (hooks.arrange) hooks.arrange.call(node, box, theme);
    else resizeChildWidgets(node);
  }

  #update(): void {
    if (this.#scheduler) this.#scheduler.requests = 0;
    this.layOutAll(true);
  }

  /** Whether this widget, or one around it, was large and has lost half of its children since it was measured. */
  get #hasLostMostChildren(): boolean {
    if (this.#size > SMALL_LAYOUT && this.#childCount > 0 && !childAt(this.node, this.#childCount >> 1)) return true;
    const outer = this.#outer;
    return outer !== undefined && outer.#hasLostMostChildren;
  }

  /** The layout of the widget that lays this widget out. */
  get #outer(): WidgetLayout | undefined {
    const { parent } = this.node;
    const owner = layoutOf(parent?.parent);
    return layoutOf(parent) ?? (owner?.hooks.contentParent?.call(owner.node) === parent ? owner : undefined);
  }

  /** Works out the preferred size. The first two arguments are what the widget inherits. */
  #measure(outerTheme: Theme, isOuterDisabled: boolean, isCounted: boolean): void {
    const { node, hooks, fixed } = this;
    if (this.#themeChanges !== themeChanges.count) this.#ownTheme = ownThemeOf(node);
    this.#themeChanges = themeChanges.count;
    const theme = this.#ownTheme ?? outerTheme;
    const disabled = isOuterDisabled || this.#semantics.disabled === true;
    this.isStale ||= theme !== this.#theme || disabled !== this.#isDisabled || versions.fonts !== this.#fontsVersion;
    this.#theme = theme;
    this.#isDisabled = disabled;
    this.#fontsVersion = versions.fonts;
    if (theme.skins) this.#followState();
    this.#size = this.#childCount = 0;
    this.#measureChildren(node, theme, disabled, isCounted);
    if (hooks.contentParent) this.#measureChildren(hooks.contentParent.call(node), theme, disabled, isCounted);
    this.isStale ||= hooks.layOutOnChange === true || hooks.alwaysLayOut === true;
    if (!this.isStale) return;
    const size = hooks.measure ? hooks.measure.call(node, theme, fixed) : NO_SIZE;
    this.preferredWidth =
      fixed.width ?? ceilToPixels(theme, checkNonNegative('Widget: the width that measure returns', size?.width));
    this.preferredHeight =
      fixed.height ?? ceilToPixels(theme, checkNonNegative('Widget: the height that measure returns', size?.height));
  }

  /** A skin can give each state its own picture and text colour, so a skinned control is laid out for each state. */
  #followState(): void {
    const { node, hooks } = this;
    if (!PRESS_HOOKS.some((name) => hooks[name])) return;
    const state = (node as SceneNode & { readonly _widgetState: WidgetStateComponent })._widgetState;
    if (node.scene && !this.#followsState) {
      this.#followsState = true;
      state.trackHover();
      this.#stops.push(watchValue(node.scene, () => state.flags));
    }
    this.isStale ||= state.flags !== this.#stateFlags;
    this.#stateFlags = state.flags;
  }

  #measureChildren(parent: SceneNode, theme: Theme, disabled: boolean, isCounted: boolean): void {
    if (isCounted && this.#innerCount === 0) return;
    for (let index = 0, child = childAt(parent, 0); child; child = childAt(parent, ++index)) {
      const layout = layoutOf(child);
      this.#size++;
      if (parent === this.node) this.#childCount++;
      if (!layout) continue;
      layout.#measure(theme, disabled, isCounted);
      this.#size += layout.#size;
      this.isStale = true;
    }
  }
}

/** Whether the passes of `top` may move or resize a node. A row or a column leaves alone what a plain child holds. */
function mayPlace(top: SceneNode, node: SceneNode): boolean {
  for (let each = node; each !== top && each.parent; each = each.parent)
    if (each !== node && !layoutOf(each) && layoutOf(each.parent)?.stretches) return false;
  return true;
}

/** Gives each child that is a widget its preferred size. */
export function resizeChildWidgets(parent: SceneNode): void {
  for (let index = 0, child = childAt(parent, 0); child; child = childAt(parent, ++index)) layoutOf(child)?.resize();
}
