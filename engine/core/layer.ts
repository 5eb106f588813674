import { warnOfUnknownKeys } from '../checks/checks.js';
import type { EngineEvent } from '../events/event.js';
import type { Application } from './application.js';
import { type Input, InputState } from './input.js';
import type { TargetAdjuster } from './surface.js';

/** Options for a layer. */
export interface LayerOptions {
  /** Shown in errors and logs. The class name by default. */
  name?: string;
  /** See `Layer.modal`. */
  modal?: boolean;
  /** See `Layer.pausesBelow`. */
  pausesBelow?: boolean;
}

export type LayerKind = 'Layer' | 'Overlay';

/** The operations that a layer's stack offers to the layer. The "pending" stack includes the changes that still wait. */
export interface LayerHost {
  readonly app: Application;
  /** Reports a change of cover. If `modal` was switched on, it first cancels the presses of the covered layers. */
  modalChanged(isSwitchedOn?: boolean): void;
  /** Keeps an error from one of the layer's callbacks for the outermost call, so that the engine can continue. */
  reportError(error: unknown, layer: Layer): void;
  /** Runs `call` at once, as a callback: the pushes, pops and errors that it causes wait for its end. */
  runDeferred(call: () => void): void;
  /** Pushes a layer to the top of its kind, or directly above another. Errors name `call`. */
  push(layer: Layer, kind: LayerKind, call: string, above: Layer): void;
  /** How the layer was pushed, or undefined if it is not in the pending stack. */
  pendingKindOf(layer: Layer): LayerKind | undefined;
  /** Pops a layer or an overlay, if it is still there. */
  remove(layer: Layer): void;
}

/** The work of a `SceneLayer` or of `addLayerHooks`. Each step runs before the matching hook, so none needs `super`. */
export interface LayerBehavior {
  attach(): void;
  detach(): void;
  event(event: EngineEvent): void;
  endBatch(): void;
  /** Runs for every layer before any gets a fixed update, or the update. It calls no user code. */
  beforeUpdates(isFixed: boolean): void;
  fixedUpdate?(dt: number): void;
  /** Returns the `dt` for the layer's own `onUpdate`. */
  update(dt: number): number;
  /** Runs after the layer's `onUpdate`. */
  afterUpdate(dt: number): void;
  /** Runs before the frame's first draw, for each layer but the lowest, so that it can fill shared textures in time. */
  beforeRender?(gl: WebGL2RenderingContext): void;
  render(gl: WebGL2RenderingContext): void;
}

/** One slice of an app. Subclass it and override the hooks you need; none needs a `super` call. */
export class Layer {
  /** The name that errors, logs and the inspector show. */
  name: string;
  /** Whether the layers below skip their updates. They are still drawn. */
  pausesBelow: boolean;

  /** @internal */
  readonly _input: InputState = new InputState(this);
  /** @internal The stack that holds the layer, or that held it last. */
  _host: LayerHost | undefined;
  /** @internal */
  _attached = false;
  /** @internal */
  _behavior: LayerBehavior | undefined;
  /** @internal Set while a transition moves everything that the layer draws. */
  _adjustTarget: TargetAdjuster | undefined;
  #modal: boolean;

  constructor(options: LayerOptions = {}) {
    const { name, modal = false, pausesBelow = false } = options;
    warnOfUnknownKeys('Layer', options, ['name', 'modal', 'pausesBelow']);
    this.name = name ?? (new.target === Layer ? 'Layer' : new.target.name || 'Layer');
    this.#modal = modal;
    this.pausesBelow = pausesBelow;
  }

  /** The Application that this layer was pushed onto. */
  get app(): Application {
    if (this._host) return this._host.app;
    throw new Error(`layer.app: "${this.name}" has not been pushed yet. Use the app in onAttach or later.`);
  }

  /** True from `onAttach` until `onDetach` has run. */
  get isAttached(): boolean {
    return this._attached;
  }

  /** Polls the input that reached this layer. */
  get input(): Input {
    return this._input;
  }

  /** Whether the layers below get no input. Turning it on cancels the presses that they hold. */
  get modal(): boolean {
    return this.#modal;
  }

  set modal(modal: boolean) {
    this.#modal = modal;
    if (this._attached) this._host?.modalChanged(modal);
  }

  /** The layer has joined the stack. */
  onAttach(): void {}

  /** The layer is leaving the stack. Its presses have been cancelled, and nothing arrives after this. */
  onDetach(): void {}

  /** An event reached this layer. Set `event.handled`, or use an `EventDispatcher`, to stop it here. */
  onEvent(_event: EngineEvent): void {}

  /** Runs at the app's fixed rate, zero or more times before `onUpdate`. `dt` is the fixed step, in seconds. */
  onFixedUpdate(_dt: number): void {}

  /** Runs once a frame. `dt` is the time since the last frame, in seconds. */
  onUpdate(_dt: number): void {}

  /** Draws the layer. Skipped when the window has nothing to draw on. */
  onRender(_gl: WebGL2RenderingContext): void {}
}
