import { checkFraction, checkFunction, checkKeys, describe } from '../checks/checks.js';
import { isDismissal } from '../core/dismissal.js';
import { Layer, type LayerOptions } from '../core/layer.js';
import { addLayerHooks } from '../core/layer-hooks.js';
import { removeLayer } from '../core/layer-stack-controller.js';
import type { EngineEvent } from '../events/event.js';
import { HtmlActionEvent } from '../events/html-action-event.js';
import { CanvasWindow } from './canvas-window.js';
import { PanelBox } from './panel-box.js';
import { PanelStack } from './panel-stack.js';

/** Options for an `HtmlLayer`. */
export interface HtmlLayerOptions extends LayerOptions {
  /**
   * What the panel shows: markup that you trust, a DOM node, or a function that fills the panel's element. The function
   * runs once, as the layer is first attached on a page, and never on a `HeadlessWindow`.
   */
  content?: string | Node | ((element: HTMLElement) => void);
  /** Runs for each `HtmlActionEvent` from this panel. Change the game here, and recordings replay rightly. */
  onAction?(action: string, value: unknown): void;
  /** Runs as the panel leaves the stack. */
  onClose?(): void;
  /** See `HtmlLayer.dismissible`. */
  dismissible?: boolean;
  /** See `HtmlLayer.coveredOpacity`. */
  coveredOpacity?: number;
}

const OPTIONS = ['name', 'modal', 'pausesBelow', 'content', 'onAction', 'onClose', 'dismissible', 'coveredOpacity'];

/** A panel of HTML that is a member of the stack. It shows over the canvas while it is attached, and is inert while covered. */
export class HtmlLayer extends Layer {
  /** Whether Escape, the pad's east button and the back key pop the layer while it is modal. True by default. */
  dismissible: boolean;
  readonly #options: HtmlLayerOptions;
  #coveredOpacity: number;
  #box: PanelBox | undefined;
  /** Defined while the panel is on a page. */
  #stack: PanelStack | undefined;

  constructor(options: HtmlLayerOptions = {}) {
    checkOptions(options);
    const { name, modal, pausesBelow, dismissible = true, coveredOpacity = 0 } = options;
    super({ name: name ?? (new.target === HtmlLayer ? 'HtmlLayer' : undefined), modal, pausesBelow });
    this.dismissible = dismissible;
    this.#coveredOpacity = checkFraction('HtmlLayer: coveredOpacity', coveredOpacity);
    this.#options = { ...options };
    addLayerHooks(this, {
      onAttach: () => this.#show(),
      onEvent: (event) => this.#onEvent(event),
      onDetach: () => {
        this.#stack?.remove(this);
        this.#stack = undefined;
        this.#options.onClose?.();
      },
    });
  }

  /** The parent of the content. It exists from the first attach on a page, and keeps its children between pushes. */
  get element(): HTMLElement | undefined {
    return this.#box?.content;
  }

  /**
   * The panel's opacity, from 0 to 1, while a modal layer on the canvas lies above it. HTML always shows in front, so
   * it is 0 by default.
   */
  get coveredOpacity(): number {
    return this.#coveredOpacity;
  }

  set coveredOpacity(opacity: number) {
    this.#coveredOpacity = checkFraction('HtmlLayer.coveredOpacity', opacity);
    this.#stack?.updateOpacities();
  }

  /**
   * Sends an `HtmlActionEvent` from this panel, as a control with `data-action` does. Call it from your own DOM listeners
   * and from tests. The value is copied as JSON. A panel that is covered or out of the stack sends nothing.
   */
  send(action: string, value?: unknown): void {
    if (typeof action !== 'string')
      throw new TypeError(`HtmlLayer.send: the action must be a string, but got ${describe(action)}.`);
    const copy = copyAsJson(value);
    if (!this.isAttached) return;
    const { app } = this;
    // The engine's callbacks can cause DOM events, such as a blur. Only what is sent outside a callback is recorded.
    if (app._queue.busy) return queueMicrotask(() => HtmlLayer.prototype.send.call(this, action, copy));
    app.window.send(); // The events that the window has gathered happened first, and may change the stack.
    if (this.isAttached && !app.layers.isCovered(this))
      app.window.send(new HtmlActionEvent(action, copy, this.#panelIndex));
  }

  /** Other layers are not counted, because a tool's layer may be in the stack of a recording and not in that of its replay. */
  get #panelIndex(): number {
    return [...this.app.layers].filter((layer) => layer instanceof HtmlLayer).indexOf(this);
  }

  #show(): void {
    const { app } = this;
    const { window } = app;
    if (!(window instanceof CanvasWindow)) return;
    const isNew = !this.#box;
    this.#box ??= new PanelBox(window.canvas.ownerDocument, this);
    this.#stack = PanelStack.of(app, window);
    this.#stack.add(this.#box);
    const { content } = this.#options;
    if (!isNew || content === undefined) return;
    if (typeof content === 'string') this.#box.content.innerHTML = content;
    else if (typeof content === 'function') content(this.#box.content);
    else this.#box.content.append(content);
  }

  #onEvent(event: EngineEvent): void {
    if (event instanceof HtmlActionEvent) {
      if (event.panelIndex === this.#panelIndex) this.#options.onAction?.(event.action, event.value);
    } else if (this.modal && this.dismissible && isDismissal(event)) {
      event.handled = true;
      removeLayer(this);
    }
  }
}

function checkOptions(options: HtmlLayerOptions): void {
  checkKeys('HtmlLayer', options, OPTIONS);
  for (const name of ['onAction', 'onClose'] as const)
    if (options[name] !== undefined) checkFunction(`HtmlLayer: ${name}`, options[name]);
  const { content = '' } = options;
  if (typeof content !== 'string' && typeof content !== 'function' && !content?.nodeType) {
    throw new TypeError(
      `HtmlLayer: content must be markup, a DOM node or a function that fills an element, but got ${describe(content)}.`,
    );
  }
}

/** The game gets what a replay will get. */
function copyAsJson(value: unknown): unknown {
  if (value === undefined) return undefined;
  try {
    return JSON.parse(JSON.stringify(value));
  } catch (cause) {
    throw new TypeError(`HtmlLayer.send: JSON cannot hold the value, ${describe(value)}. Send plain data.`, { cause });
  }
}
