import { checkFunction, checkNonNegative, describe } from '../../checks/checks.js';
import type { Size } from '../../math/vector.js';
import { applyOptions, type NodeOptions } from '../../scene/graph/node-options.js';
import { DrawNode } from '../../scene/nodes/draw-node.js';
import { addComponent } from '../base/lifecycle.js';
import { checkString, requestFrameFor } from '../base/node-utils.js';
import { noteUiChange } from '../base/ui-version.js';
import { hasFocus } from '../focus/focus.js';
import { addSemantics, checkFixedSemantics, mergeAndWatch, pollAutoFocus } from '../focus/set-semantics.js';
import { checkHooks, type WidgetHooks } from './widget-hooks.js';
import { WidgetLayout } from './widget-layout.js';
import { createWidgetSemantics } from './widget-semantics.js';
import type { WidgetState } from './widget-state.js';
import { WidgetStateComponent } from './widget-state-component.js';

/** Starting values for a widget. A `width` or `height` replaces the size that its content would give. */
export interface WidgetOptions extends NodeOptions {
  /** See `Widget.enabled`. True by default. */
  enabled?: boolean;
  /** The name that a screen reader says and that tests look for. It is the widget's text by default. */
  accessibleName?: string;
  /** Whenever the widget appears, it or its first focusable descendant takes focus. */
  autoFocus?: boolean;
}

/**
 * The base of the widgets and layouts. To make a new kind, extend it and pass hooks to the constructor. To give an
 * existing kind another appearance, override `onDraw`.
 */
export class Widget extends DrawNode {
  /** `autoFocus` is an own property, as a field is, so that a subclass can declare it as one. */
  static readonly #autoFocusProperty: PropertyDescriptor & ThisType<Widget> = {
    enumerable: true,
    configurable: true,
    get() {
      return this.#autoFocus;
    },
    set(autoFocus: boolean) {
      this.#autoFocus = autoFocus;
      if (autoFocus) pollAutoFocus(this);
    },
  };

  /** Whenever the widget appears, it or its first focusable descendant takes focus. */
  declare autoFocus: boolean;
  /** @internal */
  readonly _layout: WidgetLayout;
  /** @internal */
  readonly _widgetState: WidgetState;
  /** @internal The `accessibleName` that was set, if any. */
  _givenName: string | undefined;
  #autoFocus = false;
  #enabled = true;
  /** False during this class's constructor, since the hooks may read fields of a subclass. */
  readonly #canLayOut: boolean = false;

  /**
   * A subclass ends its own constructor with `this.layOut()`, which first measures the widget.
   * @param options These are applied before a subclass's fields exist. A subclass with options of its own leaves them
   * out here, and calls `applyOptions` just before `layOut`.
   */
  constructor(hooks: WidgetHooks<Widget> = {}, options?: WidgetOptions) {
    checkHooks(hooks);
    super();
    Object.defineProperty(this, 'autoFocus', Widget.#autoFocusProperty);
    const semantics = createWidgetSemantics(this);
    addSemantics(this, semantics, true);
    if (hooks.semantics)
      mergeAndWatch(this, checkFixedSemantics('Widget: semantics', hooks.semantics.call(this, this)));
    this._layout = addComponent(this, new WidgetLayout(hooks, semantics));
    this._widgetState = addComponent(this, new WidgetStateComponent(this, hooks));
    applyOptions(this, options);
    this.#canLayOut = true;
    if (new.target === Widget) this.layOut();
  }

  /** While false, the widget and those within it look faint and cannot be operated. They still block touches. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    noteUiChange(this);
    this.layOut();
    requestFrameFor(this);
  }

  /** The name that a screen reader says and that tests look for. It is the widget's text by default. */
  get accessibleName(): string {
    return this._givenName ?? this._layout.hooks.defaultName?.call(this) ?? '';
  }

  set accessibleName(name: string) {
    this._givenName = checkString('widget.accessibleName', name);
    noteUiChange(this);
    requestFrameFor(this);
  }

  /** Whether the widget has focus, so that keys and pads operate it. */
  get isFocused(): boolean {
    return hasFocus(this);
  }

  /** The width follows the widget's content until you set it. */
  override get width(): number {
    return this._layout?.ownLength('width') ?? super.width;
  }

  override set width(width: number) {
    this.#fix('width', width);
  }

  /** The height follows the widget's content until you set it. */
  override get height(): number {
    return this._layout?.ownLength('height') ?? super.height;
  }

  override set height(height: number) {
    this.#fix('height', height);
  }

  /** Updates sizes and positions now, from the outermost widget around this one. The end of each update does so too. */
  layOut(): void {
    this._layout.isStale = true;
    noteUiChange(this);
    if (this.#canLayOut) this._layout.requestPasses();
  }

  #fix(side: keyof Size, length: number): void {
    const { fixed } = this._layout;
    if (fixed[side] === checkNonNegative(`node.${side}`, length)) return;
    fixed[side] = length;
    this.layOut();
  }
}

/** Returns a widget's presses, hover and drawing, for the author of a kind of widget. */
export function widgetStateOf(widget: Widget): WidgetState {
  if (widget?._widgetState) return widget._widgetState;
  throw new TypeError(`widgetStateOf: expected a Widget, but got ${describe(widget)}.`);
}

/** The last step of a built-in widget's constructor. */
export function finishWidget(widget: Widget, options: object | undefined): void {
  for (const [key, value] of Object.entries(options ?? {}))
    if (/^on[A-Z]/.test(key) && value !== undefined) checkFunction(`A widget's ${key}`, value);
  applyOptions(widget, options);
  widget.layOut();
}
