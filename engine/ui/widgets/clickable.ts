import { type Color, mixColors } from '../../math/color.js';
import { hitTestInView } from '../../scene/graph/parallax-access.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import { Label } from '../../scene/nodes/label.js';
import { checkString } from '../base/node-utils.js';
import type { ResolvedSkin } from '../base/resolve-skin.js';
import type { SkinPart } from '../base/skin.js';
import { themeOf } from '../base/theme.js';
import { setSemantics } from '../focus/set-semantics.js';
import { Widget, widgetStateOf } from '../layout/widget.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { skinOf } from '../layout/widget-skin.js';

/** A widget with a text. A tap, a click, a key or a pad's button activates it on release. */
export abstract class Clickable extends Widget {
  /** @internal */
  readonly _label = this.addChild(asTransient(new Label('')));

  /** @internal The hooks come from `clickableHooks`. */
  constructor(text: string, hooks: WidgetHooks<Clickable>) {
    super(hooks);
    this._label.text = checkString(`${new.target.name}: the text`, text);
    setSemantics(this, { onActivate: () => this._activate() });
  }

  /** The text that the widget shows. */
  get text(): string {
    return this._label.text;
  }

  set text(text: string) {
    if (checkString('widget.text', text) === this.text) return;
    this._label.text = text;
    this.layOut();
  }

  /** Whether the mouse is over the widget. */
  get isHovered(): boolean {
    return widgetStateOf(this).isHovered;
  }

  /** Whether a finger, button or key is down on the widget, so that releasing it would activate the widget. */
  get isPressed(): boolean {
    return widgetStateOf(this).isPressed;
  }

  /** @internal */
  abstract _activate(): void;
}

/** Adds the hooks that all clickable widgets share. */
export function clickableHooks<Self extends Clickable>(hooks: WidgetHooks<Self>): WidgetHooks<Self> {
  return {
    ...hooks,
    tracksHover: true,
    defaultName() {
      return this.text;
    },
    onPressEnded(touch: Required<SceneTouch>) {
      if (!hitTestInView(this, touch.view, touch.world)) return;
      widgetStateOf(this).focusByPointer();
      this._activate();
    },
  };
}

/** 2 while the widget is pressed, 1 under the mouse, and otherwise 0. A subclass may override either getter. */
export function shadeLevelOf(widget: Clickable): number {
  if (widget.isPressed) return 2;
  return widget.isHovered ? 1 : 0;
}

/** Makes a colour darker while the widget is pressed, and lighter under the mouse. */
export function shade(widget: Clickable, color: Color): Color {
  const level = shadeLevelOf(widget);
  return level === 2 ? mixColors(color, 0x000000, 0.22) : mixColors(color, 0xffffff, level * 0.14);
}

/** A part's skin, in the state that the widget's own getters give. */
export function clickableSkinOf(widget: Clickable, part: SkinPart, checked = false): ResolvedSkin | undefined {
  return themeOf(widget).skins && skinOf(widget, part, { pressed: widget.isPressed, hover: widget.isHovered, checked });
}
