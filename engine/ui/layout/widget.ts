import { checkFunction, checkNonNegative } from '../../checks/checks.js';
import type { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import { applyOptions, type NodeOptions } from '../../scene/graph/node-options.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { rectangleOf } from '../../scene/graph/world-transform.js';
import { DrawNode } from '../../scene/nodes/draw-node.js';
import { versions } from '../../text/platform-metrics.js';
import { cullWhileClipped } from '../base/cull.js';
import { addLateUpdate } from '../base/late-update.js';
import { onEachEnter } from '../base/lifecycle.js';
import { checkString } from '../base/node-utils.js';
import { ownThemeOf, type Theme, themeOf } from '../base/theme.js';
import { hasFocus } from '../focus/focus.js';
import { isDisabled, type Semantics } from '../focus/semantics.js';
import { mergeSemantics } from '../focus/set-semantics.js';

/** Starting values for a widget. A `width` or `height` replaces the one that its content would give. */
export interface WidgetOptions extends NodeOptions {
  /** See `Widget.enabled`. True by default. */
  enabled?: boolean;
  /** What a screen reader says, and what tests find it by. Its text by default. */
  accessibleName?: string;
  /** Whenever it appears, it takes focus, or else the first widget within it does. */
  autoFocus?: boolean;
}

/** For a plain node within a widget, the widget that lays out the node's children. */
export const layoutParents = /* @__PURE__ */ new WeakMap<SceneNode, Widget>();

/** The base of the widgets and layouts. Override `onDraw` to give one another look. */
export abstract class Widget extends DrawNode {
  /** Whenever it appears, it takes focus, or else the first widget within it does. */
  autoFocus = false;
  /** @internal Its size as of the last `_measure`, before a layout stretches it. */
  readonly _preferredSize: Size = { width: 0, height: 0 };
  readonly #fixed: Partial<Size> = {};
  #enabled = true;
  #name: string | undefined;
  readonly #semantics: Semantics;
  /** What its parts were last laid out for. While none of it changes they are left alone, which keeps long lists cheap. */
  readonly #last = { theme: themeOf(this), isFaint: false, fonts: -1, anchorX: 0.5, anchorY: 0.5 };
  #isStale = true;

  /** @internal `semantics` may have getters, for live state. */
  constructor(semantics: (self: never) => Partial<Semantics> = () => ({})) {
    super();
    cullWhileClipped(this._data);
    mergeSemantics(this, commonSemantics(this), true);
    this.#semantics = mergeSemantics(this, semantics(this as never));
    // A widget leaves the scene to change its parent, so whether it is the outermost holds for its whole stay.
    onEachEnter(this, (scene) => (this.#outer ? undefined : addLateUpdate(scene, 'layout', () => this.#layOutAll())));
  }

  /** While false, it and the widgets within it look faint and cannot be operated. They still block touches. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    this.layOut();
    this._data.context?.requestFrame();
  }

  /** What a screen reader says, and what tests find it by. Its text by default. */
  get accessibleName(): string {
    return this.#name ?? this._defaultName;
  }

  set accessibleName(name: string) {
    this.#name = checkString('widget.accessibleName', name);
    this._data.context?.requestFrame();
  }

  /** Whether keys and pads operate it now. */
  get isFocused(): boolean {
    return hasFocus(this);
  }

  /** It fits its content until you set this. */
  override get width(): number {
    return super.width;
  }

  override set width(width: number) {
    this.#fix('width', width);
  }

  /** It fits its content until you set this. */
  override get height(): number {
    return super.height;
  }

  override set height(height: number) {
    this.#fix('height', height);
  }

  /** Brings sizes and places up to date now, from the outermost widget around it. Each frame does so anyway. */
  layOut(): void {
    this.#isStale = true;
    this.#layOutAll();
  }

  #layOutAll(): void {
    const outer = this.#outer;
    if (outer) return outer.#layOutAll();
    this._measure(themeOf(this), isDisabled(this));
    this._place();
  }

  #fix(side: keyof Size, length: number): void {
    if (this.#fixed[side] === checkNonNegative(`node.${side}`, length)) return;
    this.#fixed[side] = length;
    this.layOut();
  }

  get #outer(): Widget | undefined {
    const { parent } = this;
    return parent instanceof Widget ? parent : parent && layoutParents.get(parent);
  }

  /** @internal */
  get _defaultName(): string {
    return '';
  }

  /** @internal How solid its parts are drawn. */
  get _contentOpacity(): number {
    return isDisabled(this) ? 0.4 : 1;
  }

  /** @internal True if its layout depends on things that change without its knowing, such as its children. */
  get _alwaysRelayout(): boolean {
    return false;
  }

  /** @internal Works out `_wanted`, from the inside out. The arguments are what it inherits. */
  _measure(outerTheme: Theme, isOuterFaint: boolean): void {
    const last = this.#last;
    const theme = ownThemeOf(this) ?? outerTheme;
    const isFaint = isOuterFaint || this.#semantics.disabled === true;
    this.#isStale ||= theme !== last.theme || isFaint !== last.isFaint || versions.fonts !== last.fonts;
    last.theme = theme;
    last.isFaint = isFaint;
    last.fonts = versions.fonts;
    for (const { node } of this._data.children?.sorted() ?? []) {
      if (!(node instanceof Widget)) continue;
      node._measure(theme, isFaint);
      this.#isStale = true;
    }
    this.#isStale ||= this._alwaysRelayout;
    if (!this.#isStale) return;
    const { width, height } = this._measureContent(theme, this.#fixed);
    this._preferredSize.width = this.#fixed.width ?? width;
    this._preferredSize.height = this.#fixed.height ?? height;
  }

  /** @internal Takes the size that a layout offers, unless it has one of its own, and places its parts. */
  _place(width = this._preferredSize.width, height = this._preferredSize.height): void {
    const data = this._data;
    const last = this.#last;
    const { width: across = width, height: up = height } = this.#fixed;
    const isSameSize = across === data.width && up === data.height;
    if (!this.#isStale && isSameSize && data.anchorX === last.anchorX && data.anchorY === last.anchorY) return;
    this.#isStale = false;
    last.anchorX = data.anchorX;
    last.anchorY = data.anchorY;
    super.width = across;
    super.height = up;
    this._arrange(rectangleOf(data), last.theme);
  }

  /** @internal Styles its parts, and returns the size that they need. */
  abstract _measureContent(theme: Theme, fixed: Partial<Size>): Size;

  /** @internal Places its parts within its rectangle. */
  _arrange(_box: Rect, _theme: Theme): void {
    for (const child of this.children) if (child instanceof Widget) child._place();
  }
}

function commonSemantics(widget: Widget): Partial<Semantics> {
  return {
    get name() {
      return widget.accessibleName;
    },
    get disabled() {
      return !widget.enabled;
    },
    get autoFocus() {
      return widget.autoFocus;
    },
  };
}

/** The last step of a widget's constructor. */
export function finishWidget(widget: Widget, options: object | undefined): void {
  for (const [key, value] of Object.entries(options ?? {}))
    if (/^on[A-Z]/.test(key) && value !== undefined) checkFunction(`A widget's ${key}`, value);
  applyOptions(widget, options);
  widget.layOut();
}
