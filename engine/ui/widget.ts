import { checkFunction, checkNonNegative, describe } from '../math/checks.js';
import type { Rect } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import { DrawNode } from '../scene/draw-node.js';
import { applyOptions, type NodeOptions } from '../scene/node-properties.js';
import { localBoundsOf } from '../scene/placement.js';
import type { SceneNode } from '../scene/scene-node.js';
import { hasFocus } from './focus.js';
import { whileInScene } from './nodes.js';
import { isDisabled, type Semantics } from './semantics.js';
import { mergeSemantics } from './set-semantics.js';
import { type Theme, themeOf } from './theme.js';
import { addUpkeep } from './upkeep.js';

/** Starting values for a widget. A `width` or `height` replaces the one that its content would give. */
export interface WidgetOptions extends NodeOptions {
  enabled?: boolean;
  accessibleName?: string;
  /** Whenever it appears, it takes focus, or else the first widget within it does. */
  autoFocus?: boolean;
}

/** For a widget that is laid out by one further up than its parent. */
export const layoutParents = /* @__PURE__ */ new WeakMap<SceneNode, Widget>();

/** The base of the widgets and layouts. Override `onDraw` to give one another look. */
export abstract class Widget extends DrawNode {
  /** Whenever it appears, it takes focus, or else the first widget within it does. */
  autoFocus = false;
  /** @internal Its size as of the last `_measure`, before a layout stretches it. */
  readonly _wanted: Size = { width: 0, height: 0 };
  readonly #fixed: Partial<Size> = {};
  #enabled = true;
  #name: string | undefined;

  /** @internal `semantics` may have getters, for live state. */
  constructor(semantics: (self: never) => Partial<Semantics> = () => ({})) {
    super();
    mergeSemantics(this, commonSemantics(this));
    mergeSemantics(this, semantics(this as never));
    whileInScene(this, (scene) => addUpkeep(scene, 'layout', () => this.#outer ?? this.layOut()));
  }

  /** While false, it and the widgets within it look faint and cannot be operated. They still block touches. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    this.#enabled = enabled;
    this._data.stage?.wake();
  }

  /** What a screen reader says, and what tests find it by. Its text by default. */
  get accessibleName(): string {
    return this.#name ?? this._defaultName;
  }

  set accessibleName(name: string) {
    this.#name = checkString('widget.accessibleName', name);
    this._data.stage?.wake();
  }

  get isFocused(): boolean {
    return hasFocus(this);
  }

  /** It fits its content until you set this. */
  override get width(): number {
    return super.width;
  }

  override set width(width: number) {
    this.#fixed.width = checkNonNegative('node.width', width);
    this.layOut();
  }

  override get height(): number {
    return super.height;
  }

  override set height(height: number) {
    this.#fixed.height = checkNonNegative('node.height', height);
    this.layOut();
  }

  /** Brings sizes and places up to date now, from the outermost widget around it. Each frame does so anyway. */
  layOut(): void {
    const outer = this.#outer;
    if (outer) return outer.layOut();
    this._measure();
    this._place();
  }

  get #outer(): Widget | undefined {
    const { parent } = this;
    if (parent instanceof Widget) return parent;
    const further = layoutParents.get(this);
    return further === parent?.parent ? further : undefined;
  }

  /** @internal */
  get _defaultName(): string {
    return '';
  }

  /** @internal How solid its parts are drawn. */
  get _strength(): number {
    return isDisabled(this) ? 0.4 : 1;
  }

  /** @internal Works out `_wanted`, from the inside out. */
  _measure(): void {
    for (const child of this.children) if (child instanceof Widget) child._measure();
    const { width, height } = this._fit(themeOf(this), this.#fixed);
    this._wanted.width = this.#fixed.width ?? width;
    this._wanted.height = this.#fixed.height ?? height;
  }

  /** @internal Takes the size that a layout offers, unless it has one of its own, and places its parts. */
  _place(width = this._wanted.width, height = this._wanted.height): void {
    super.width = this.#fixed.width ?? width;
    super.height = this.#fixed.height ?? height;
    this._arrange(localBoundsOf(this._data), themeOf(this));
  }

  /** @internal Styles its parts, and returns the size that they need. */
  abstract _fit(theme: Theme, fixed: Partial<Size>): Size;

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

export function checkString(what: string, text: string): string {
  if (typeof text === 'string') return text;
  throw new TypeError(`${what} must be a string, but got ${describe(text)}.`);
}
