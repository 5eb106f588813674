import { safeAreaOf } from '../../browser/safe-area.js';
import { checkFunction, checkKeys, checkNonNegative, describe } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import { isDismissal } from '../../core/dismissal.js';
import type { Layer } from '../../core/layer.js';
import { addLayerHooks } from '../../core/layer-hooks.js';
import { isLayerPushed, removeLayer } from '../../core/layer-stack-controller.js';
import { BackPressedEvent } from '../../events/device-events.js';
import { EngineEvent } from '../../events/event.js';
import { KeyTypedEvent } from '../../events/key-events.js';
import { TextEditedEvent } from '../../events/ui-events.js';
import { TIME_EPSILON } from '../../math/scalar.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { CustomListener } from '../../scene/input/event-listeners.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate } from '../base/late-update.js';
import { checkString } from '../base/node-utils.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { Column, Row } from '../layout/layouts.js';
import { Button } from './button.js';
import { DialogFrame } from './dialog-frame.js';
import { beginsPress, DoubleClickGuard } from './double-click-guard.js';
import type { Panel } from './panel.js';

/** One of a dialog's buttons. */
export interface DialogChoice<Result> {
  /** What the button says. */
  text: string;
  /** What the dialog closes with. */
  value: Result;
  /** Gives the button the accent colour, and the first focus unless the dialog has `content`. */
  primary?: boolean;
}

/** Options for a `Dialog`. */
export interface DialogOptions<Result> {
  /** The dialog's heading and accessible name. */
  title: string;
  /** Text under the title. It wraps. */
  message?: string;
  /** A node to show between the message and the buttons. */
  content?: SceneNode;
  /** The buttons. A string is both the text and the value of its button. */
  choices?: readonly (DialogChoice<Result> | Result)[] & readonly (DialogChoice<unknown> | string)[];
  /** Whether Escape, the pad's east button and the back key close it, with no result. True by default. */
  dismissible?: boolean;
  /** Whether the layers below skip their updates. */
  pausesBelow?: boolean;
  /**
   * Seconds after opening in which its widgets ignore new presses and text, and it cannot be dismissed. 0 by default. Give about
   * 0.5 to a dialog that interrupts play, so that a player who is tapping a key does not close it unread.
   */
  inputDelay?: number;
  /** Runs as the dialog leaves the stack, within the frame or event, and so before the code that awaits `open`. */
  onClose?(result: Result | undefined): void;
}

const OPTIONS = ['title', 'message', 'content', 'choices', 'dismissible', 'pausesBelow', 'inputDelay', 'onClose'];
/** The length of the fade as a dialog opens, in seconds. */
const FADE_IN = 0.12;

type Resolve<Result> = (result: Result | undefined) => void;

/** A modal panel over a dimmed view. It traps focus and gives it back, and dialogs can open dialogs. */
export class Dialog<const Result = never> extends SceneLayer {
  /** Holds the title, the message, the content and the buttons. */
  readonly panel: Panel;
  readonly #inputDelay: number;
  /** The `app.time` of the latest attach, in seconds. */
  #openedAt = 0;
  /** Settles the promise of the latest `open`. */
  #resolve: Resolve<Result> | undefined;
  /** The closings that wait their turn, oldest first. A callback may close the dialog and open it again. */
  readonly #closings: { readonly result?: Result; readonly resolve: Resolve<Result> | undefined }[] = [];

  constructor(options: DialogOptions<Result>) {
    checkKeys('Dialog', options, OPTIONS);
    checkFunction('Dialog: onClose', Reflect.get(options, 'onClose') ?? Function);
    const { title, message, content, choices = [], dismissible = true, pausesBelow, inputDelay = 0 } = options;
    checkNonNegative('Dialog: inputDelay', inputDelay);
    super({ name: `Dialog: ${checkString('Dialog: title', title)}`, modal: true, pausesBelow });
    this.#inputDelay = inputDelay;

    const buttons = choicesOf<Result>(choices).map(
      ({ text, value, primary = false }) =>
        new Button(text, { primary, autoFocus: primary && !content, onClick: () => this.close(value) }),
    );
    const frame = new DialogFrame(this.root, title, message, [content, groupOf(buttons)]);
    this.panel = frame.panel;
    mergeSemantics(this.panel, { role: 'dialog' });
    if (dismissible) this.#listenForDismissal();

    addLateUpdate(this, 'pins', () => {
      const { app } = this;
      this.root.opacity = Math.min(1, 0.2 + (app.time - this.#openedAt) / FADE_IN);
      if (this.root.opacity < 1 || this._isIgnoringInput) app.requestFrame();
      frame.fit(app.window, safeAreaOf(app));
    });

    const doubleClickGuard = new DoubleClickGuard(this, isDialog);
    addLayerHooks(this, {
      onAttach: () => void (this.#openedAt = this.app.time),
      onEvent: (event) => doubleClickGuard.onEvent(event),
      filterEvent: (event) => {
        if (!this._isIgnoringInput) return true;
        if (!(event instanceof BackPressedEvent && dismissible)) return !isNewInput(event);
        event.handled = true; // An unhandled back key would leave the page.
        return false;
      },
      onDetach: () => {
        doubleClickGuard.onDetach();
        if (this.#closings.length === 0) this.#noteClosing();
        const { result, resolve } = this.#closings.shift() ?? {};
        resolve?.(result);
        options.onClose?.(result);
      },
    });
  }

  /** Pushes the dialog as an overlay. The result is undefined if it is dismissed or popped, or if the app closes. */
  open(app: Application): Promise<Result | undefined> {
    checkApp('dialog.open', app);
    if (isLayerPushed(this))
      throw new Error(`dialog.open: "${this.name}" is already open. Close it first, or create another.`);
    // A pop that waits its turn must not settle the new promise.
    if (this.isAttached && this.#closings.length === 0) this.#noteClosing();
    const result = new Promise<Result | undefined>((resolve) => (this.#resolve = resolve));
    app.pushOverlay(this);
    if (!isLayerPushed(this)) this.#resolve?.(undefined);
    return result;
  }

  /** Takes the dialog off the stack. Of several calls, the first gives the result. */
  close(result?: Result): void {
    if (!isLayerPushed(this)) return;
    this.#noteClosing(result);
    removeLayer(this);
  }

  /** @internal Whether its `inputDelay` has yet to pass. */
  get _isIgnoringInput(): boolean {
    return this.app.time + TIME_EPSILON < this.#openedAt + this.#inputDelay;
  }

  #noteClosing(result?: Result): void {
    this.#closings.push({ result, resolve: this.#resolve });
    this.#resolve = undefined;
  }

  #listenForDismissal(): void {
    const dismiss = (event: EngineEvent): boolean => {
      if (!isDismissal(event)) return false;
      this.close();
      return true;
    };
    this.addListener(new CustomListener(EngineEvent, dismiss), 1);
  }
}

const isDialog = (layer: Layer): boolean => layer instanceof Dialog;

/** Whether the event begins a press or changes text. */
function isNewInput(event: EngineEvent): boolean {
  return beginsPress(event) || event instanceof KeyTypedEvent || event instanceof TextEditedEvent;
}

function choicesOf<Result>(choices: readonly unknown[]): DialogChoice<Result>[] {
  if (!Array.isArray(choices))
    throw new TypeError(`Dialog: choices must be a list such as ['Yes', 'No'], but got ${describe(choices)}.`);
  return choices.map((choice) => (typeof choice === 'string' ? { text: choice, value: choice } : choice));
}

/** Two buttons lie side by side, and more would not fit. */
function groupOf(buttons: readonly Button[]): SceneNode | undefined {
  if (buttons.length === 0) return undefined;
  return buttons.length > 2 ? new Column(buttons) : new Row(buttons, { justify: 'center' });
}

function checkApp(call: string, app: Application): void {
  if (typeof app?.pushOverlay !== 'function')
    throw new TypeError(`${call}: expected an Application, but got ${describe(app)}. Pass the app to show it in.`);
}
