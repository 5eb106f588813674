import { type Color, mixColors } from '../../math/color.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { HoverListener } from '../../scene/input/mouse-listeners.js';
import { Label } from '../../scene/nodes/label.js';
import { addOwnListener, onEachEnter } from '../base/lifecycle.js';
import { checkString } from '../base/node-utils.js';
import { semanticsByScene } from '../focus/scene-semantics.js';
import { isDisabled, isOperable, type Semantics } from '../focus/semantics.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { PointerCaptureListener } from '../gestures/pointer-capture-listener.js';
import { Widget } from '../layout/widget.js';
import { focusByPointer } from './widget-drawing.js';

/** A widget with a text, which a tap, a click, a key or a pad activates as it comes up. */
export abstract class Clickable extends Widget {
  /** @internal */
  readonly _label = this.addChild(new Label(''));
  readonly #grip: PointerCaptureListener;
  #isHovered = false;

  /** @internal */
  constructor(text: string, semantics: (self: never) => Partial<Semantics>) {
    super(semantics);
    this._label.text = checkString(`${new.target.name}: the text`, text);
    mergeSemantics(this, { onActivate: () => this._activate() });
    const onUp = (touch: SceneTouch): void => {
      if (!this.hitTest(touch.world)) return;
      focusByPointer(this);
      this._activate();
    };
    this.#grip = addOwnListener(this, new PointerCaptureListener({ onUp }));
    addOwnListener(this, new HoverListener({ onEnter: () => this.#hover(true), onLeave: () => this.#hover(false) }));
    // A listener that is removed is not told that the mouse has left.
    onEachEnter(this, () => void (this.#isHovered = false));
  }

  /** What it says. */
  get text(): string {
    return this._label.text;
  }

  set text(text: string) {
    if (checkString('widget.text', text) === this.text) return;
    this._label.text = text;
    this.layOut();
  }

  /** Whether the mouse is over it. */
  get isHovered(): boolean {
    return this.#isHovered && !isDisabled(this);
  }

  /** Whether a finger, button or key is down on it, so that letting go would activate it. */
  get isPressed(): boolean {
    const { touch } = this.#grip;
    // The camera may have moved since the finger did.
    if (touch && this.scene) return this.hitTest(touch.view.viewToWorld(touch)) && isOperable(this);
    return this.scene !== undefined && semanticsByScene.get(this.scene)?.armed === this && this.isFocused;
  }

  /** @internal */
  override get _defaultName(): string {
    return this.text;
  }

  /** @internal */
  abstract _activate(): void;

  /** @internal A colour, darker while pressed and lighter under the mouse. */
  _shade(color: Color): Color {
    return this.isPressed ? mixColors(color, 0x000000, 0.22) : mixColors(color, 0xffffff, this.isHovered ? 0.14 : 0);
  }

  #hover(isHovered: boolean): void {
    this.#isHovered = isHovered;
    this._data.context?.requestFrame();
  }
}
