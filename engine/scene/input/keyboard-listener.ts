import type { KeyCode } from '../../events/key-code.js';
import { KeyEvent, KeyTypedEvent } from '../../events/key-events.js';
import { checkCallbacks } from '../graph/listener.js';
import type { SceneEvent } from '../graph/scene-event.js';
import { type Phase, PressListener, type ScenePress } from './press-listener.js';

/** Options for a `KeyboardListener`. Call `event.stopPropagation()` to keep a key from the listeners after it. */
export interface KeyboardListenerOptions {
  onPressed?(code: KeyCode, event: SceneEvent): void;
  onRepeated?(code: KeyCode, event: SceneEvent): void;
  /** A key that it heard go down gives exactly one call of this or of `onCancelled`. */
  onReleased?(code: KeyCode, event: SceneEvent): void;
  onCancelled?(code: KeyCode, event: SceneEvent): void;
  onTyped?(text: string, event: SceneEvent): void;
}

const CALLBACKS = { began: 'onPressed', moved: 'onRepeated', ended: 'onReleased', cancelled: 'onCancelled' } as const;

/** Hears keys, in the same order as touches are heard. */
export class KeyboardListener extends PressListener {
  readonly #options: KeyboardListenerOptions;

  constructor(options: KeyboardListenerOptions) {
    checkCallbacks('KeyboardListener', options, [...Object.values(CALLBACKS), 'onTyped']);
    super(['key']);
    this.#options = options;
  }

  /** @internal */
  get _swallows(): boolean {
    return false;
  }

  /** @internal */
  _begin(press: ScenePress, event: SceneEvent): boolean {
    if (!(press.latest instanceof KeyEvent)) return false;
    this._onPhase('began', press, event);
    return true;
  }

  /** @internal */
  _onPhase(phase: Phase, { id }: ScenePress, event: SceneEvent): void {
    this.#options[CALLBACKS[phase]]?.(id as KeyCode, event);
  }

  /** @internal */
  override _onEvent(event: SceneEvent): void {
    if (event.source instanceof KeyTypedEvent) this.#options.onTyped?.(event.source.text, event);
  }

  /** @internal */
  override get _autoCapture(): boolean {
    return true;
  }
}
