import { checkScreenControl, type ScreenControl } from '../../events/screen-control.js';
import { ScreenControlEvent } from '../../events/screen-control-event.js';
import type { Rect } from '../../math/rect.js';
import type { Size, Vector2 } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { Label } from '../../scene/nodes/label.js';
import { checkString } from '../base/node-utils.js';
import { type Theme, themeOf } from '../base/theme.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import type { PointerCaptureListener } from '../gestures/pointer-capture-listener.js';
import { finishWidget, Widget, type WidgetOptions } from '../layout/widget.js';
import { captureTouch, drawDisc, isOnDisc } from './virtual-control.js';
import { styleLabel } from './widget-drawing.js';

/** A round button for a thumb. While it is held, its control is down for every layer that input reaches. */
export class ScreenButton extends Widget {
  readonly #label = this.addChild(new Label(''));
  readonly #grip: PointerCaptureListener;

  /** @param control The name to poll or bind, such as `'Screen:jump'`. */
  constructor(control: ScreenControl, text: string, options?: WidgetOptions) {
    super(() => ({ role: 'button', focusable: false }));
    checkScreenControl('ScreenButton', control);
    this.#label.text = checkString('ScreenButton: the text', text);
    const send = (phase: ScreenControlEvent['phase']): void =>
      this.scene?.app.window.send(new ScreenControlEvent(control, phase));
    this.#grip = captureTouch(this, {
      onDown: () => send('pressed'),
      onUp: () => send('released'),
      onCancel: () => send('cancelled'),
    });
    mergeSemantics(this, { onActivate: () => (['pressed', 'released'] as const).forEach(send) });
    finishWidget(this, options);
  }

  override containsLocalPoint(point: Readonly<Vector2>): boolean {
    return isOnDisc(this, point);
  }

  override onDraw(renderer: Renderer2D): void {
    const theme = themeOf(this);
    drawDisc(renderer, this, this.#grip.touch ? theme.accent : theme.surface);
  }

  /** @internal */
  override get _defaultName(): string {
    return this.#label.text;
  }

  /** @internal */
  _measureContent(theme: Theme): Size {
    styleLabel(this.#label, theme, theme.text, this._contentOpacity);
    return { width: 2 * theme.controlHeight, height: 2 * theme.controlHeight };
  }

  /** @internal */
  override _arrange(box: Rect, theme: Theme): void {
    super._arrange(box, theme);
    Object.assign(this.#label, box.center);
  }
}
