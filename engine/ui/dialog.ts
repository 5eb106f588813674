import type { Application } from '../core/application.js';
import { controlOf } from '../core/bindings.js';
import type { LayerDriver } from '../core/layer.js';
import { BackPressedEvent } from '../events/device-events.js';
import { EngineEvent } from '../events/event.js';
import type { Rect } from '../math/rect.js';
import { CustomListener } from '../scene/event-listeners.js';
import { checkCallbacks } from '../scene/listener.js';
import { SceneLayer } from '../scene/scene-layer.js';
import type { SceneNode } from '../scene/scene-node.js';
import { ColorNode } from '../scene/sprite.js';
import { Button } from './button.js';
import { Caption } from './caption.js';
import { Column, Row } from './layouts.js';
import { Panel } from './panel.js';
import { safeAreaOf } from './safe-area.js';
import { mergeSemantics } from './set-semantics.js';
import { addUpkeep } from './upkeep.js';
import { checkString } from './widget.js';

/** One of a dialog's buttons. */
export interface DialogChoice<Result> {
  text: string;
  /** What the dialog closes with. */
  value: Result;
  /** Gives it the accent colour, and the first focus unless the content wants that. */
  primary?: boolean;
}

/** Options for a `Dialog`. */
export interface DialogOptions<Result> {
  title: string;
  message?: string;
  /** Goes between the message and the buttons. */
  content?: SceneNode;
  /** A string is its own text and value. */
  choices?: readonly (DialogChoice<Result> | (Result & string))[];
  /** Whether Escape, the pad's east button and the back key close it, with no result. True by default. */
  dismissible?: boolean;
  /** Whether the layers below skip their updates. */
  pausesBelow?: boolean;
  /** Runs as it leaves the stack, within the frame or event. Use it rather than `await` in a game to be replayed. */
  onClose?(result: Result | undefined): void;
}

/** Seconds. */
const FADE_IN = 0.12;
const BACKDROP_OPACITY = 0.6;
/** In view units. */
const [TEXT_WIDTH, VIEW_MARGIN] = [420, 12];

/** A modal panel over a dimmed view. It traps focus and gives it back, and dialogs can open dialogs. */
export class Dialog<const Result = never> extends SceneLayer {
  readonly panel: Panel;
  #result: Result | undefined;
  #isClosing = false;
  readonly #waiting: ((result: Result | undefined) => void)[] = [];

  constructor(options: DialogOptions<Result>) {
    checkCallbacks(
      'Dialog',
      options,
      ['onClose'],
      ['title', 'message', 'content', 'choices', 'dismissible', 'pausesBelow'],
    );
    const { title, message, content, choices = [], dismissible = true, pausesBelow } = options;
    super({ name: `Dialog: ${checkString('Dialog: title', title)}`, modal: true, pausesBelow });

    const buttons = choices.map((choice) => {
      const {
        text,
        value,
        primary = false,
      } = typeof choice === 'string' ? { text: choice, value: choice as Result } : (choice as DialogChoice<Result>);
      return new Button(text, { primary, autoFocus: primary && !content, onClick: () => this.close(value) });
    });
    const parts = [
      new Caption(title, { role: 'heading', maxWidth: TEXT_WIDTH }),
      message === undefined ? undefined : new Caption(message, { maxWidth: TEXT_WIDTH }),
      content,
      buttons.length > 2
        ? new Column(buttons)
        : buttons.length > 0
          ? new Row(buttons, { justify: 'center' })
          : undefined,
    ];
    const backdrop = this.root.addChild(new ColorNode(0x000000, { opacity: BACKDROP_OPACITY, anchorX: 0, anchorY: 0 }));
    this.panel = this.root.addChild(
      new Panel(
        parts.filter((part) => part !== undefined),
        { accessibleName: title, gap: 20 },
      ),
    );
    mergeSemantics(this.panel, { role: 'dialog' });
    if (dismissible) this.#listenForDismissal();

    let openedAt: number | undefined;
    addUpkeep(this, 'pins', () => {
      const { app } = this;
      openedAt ??= app.time;
      this.root.opacity = Math.min(1, 0.2 + (app.time - openedAt) / FADE_IN);
      if (this.root.opacity < 1) app.requestFrame();
      Object.assign(backdrop, { width: app.window.width, height: app.window.height });
      fitWithin(this.panel, safeAreaOf(app));
    });

    // On the driver, so that a subclass's onDetach needs no super call.
    const driver = this._driver as LayerDriver;
    this._driver = {
      ...driver,
      detach: () => {
        driver.detach();
        const result = this.#result;
        [this.#result, this.#isClosing, openedAt] = [undefined, false, undefined];
        for (const resolve of this.#waiting.splice(0)) resolve(result);
        options.onClose?.(result);
      },
    };
  }

  /** Pushes it as an overlay. The result is undefined if it is dismissed or popped, or if the app closes. */
  open(app: Application): Promise<Result | undefined> {
    app.pushOverlay(this);
    return new Promise((resolve) => (this._host?.willHold(this) ? this.#waiting.push(resolve) : resolve(undefined)));
  }

  /** Takes it off the stack. Of several calls, the first gives the result. */
  close(result?: Result): void {
    if (this.#isClosing || !this._host?.willHold(this)) return;
    [this.#result, this.#isClosing] = [result, true];
    this._host.dismiss(this);
  }

  #listenForDismissal(): void {
    const dismiss = (event: EngineEvent): boolean => {
      const control = controlOf(event);
      const isDismissal = control === 'Escape' || control === 'PadEast' || event instanceof BackPressedEvent;
      if (isDismissal) this.close();
      return isDismissal;
    };
    this.addListener(new CustomListener(EngineEvent, dismiss), 1);
  }
}

/** Centres the panel, and shrinks it if the area is too small. */
function fitWithin(panel: Panel, { center, width, height }: Rect): void {
  const fit = Math.min(1, (width - 2 * VIEW_MARGIN) / panel.width, (height - 2 * VIEW_MARGIN) / panel.height);
  panel.scaleX = panel.scaleY = Math.max(0.05, fit || 0);
  Object.assign(panel, center);
}
