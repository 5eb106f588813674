import { checkScreenControl, type ScreenControl } from '../../events/screen-control.js';
import { ScreenControlEvent } from '../../events/screen-control-event.js';
import type { Vector2 } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import { Label } from '../../scene/nodes/label.js';
import { checkString } from '../base/node-utils.js';
import { themeOf } from '../base/theme.js';
import { finishWidget, Widget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { captureTouch, controlSizeOf, controlSkinOf, drawDisc, isOnDisc, radiusOf } from './virtual-control.js';
import { centerLabelOn, styleLabelOn } from './widget-drawing.js';

/** A round button for a thumb. While the button is held, its control is down for every layer that input reaches. */
export class ScreenButton extends Widget {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(ScreenButton);
  static readonly #hooks: WidgetHooks<ScreenButton> = {
    semantics: (self) => ({
      role: 'button',
      focusable: false,
      onActivate() {
        self.#send('pressed');
        self.#send('released');
      },
    }),
    defaultName() {
      return this._label.text;
    },
    measure(theme) {
      const skin = controlSkinOf(this, 'screenButton');
      styleLabelOn(skin, this._label, theme, theme.text, widgetStateOf(this).contentOpacity);
      return controlSizeOf(theme, 'screenButton', 2);
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      centerLabelOn(controlSkinOf(this, 'screenButton'), this._label, theme, box);
    },
    onPressBegan() {
      this.#send('pressed');
    },
    onPressMoved() {
      widgetStateOf(this).preventTakeOver();
    },
    onPressEnded() {
      this.#send('released');
    },
    onPressCancelled() {
      this.#send('cancelled');
    },
  };

  /** @internal */
  readonly _label = this.addChild(asTransient(new Label('')));
  /** @internal */
  readonly _screenControl: ScreenControl;

  /** @param control The name to poll or bind, such as `'Screen:jump'`. */
  constructor(control: ScreenControl, text: string, options?: WidgetOptions) {
    super(ScreenButton.#hooks);
    widgetStateOf(this).retainOnDraw(ScreenButton.#onDraw, () => radiusOf(this));
    this._screenControl = checkScreenControl('ScreenButton', control);
    this._label.text = checkString('ScreenButton: the text', text);
    captureTouch(this);
    finishWidget(this, options);
  }

  override containsLocalPoint(point: Readonly<Vector2>): boolean {
    return isOnDisc(this, point);
  }

  override onDraw(renderer: Renderer2D): void {
    const theme = themeOf(this);
    drawDisc(renderer, this, 'screenButton', widgetStateOf(this).touch ? theme.accent : theme.surface);
  }

  #send(phase: ScreenControlEvent['phase']): void {
    this.scene?.app.window.send(new ScreenControlEvent(this._screenControl, phase));
  }
}
