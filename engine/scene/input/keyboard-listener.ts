import type { KeyCode } from '../../events/key-code.js';
import { KeyEvent, type KeyTypedEvent } from '../../events/key-events.js';
import { Listener } from '../graph/listener.js';
import { checkCallbacks } from '../graph/listener-hooks.js';
import type { SceneEvent } from '../graph/scene-event.js';

/** Options for a `KeyboardListener`. Call `event.stopPropagation()` to keep a key from the listeners after it. */
export interface KeyboardListenerOptions {
  onPressed?(code: KeyCode, event: SceneEvent): void;
  onRepeated?(code: KeyCode, event: SceneEvent): void;
  /** Each `onPressed` is followed by exactly one call of this or of `onCancelled`. */
  onReleased?(code: KeyCode, event: SceneEvent): void;
  onCancelled?(code: KeyCode, event: SceneEvent): void;
  onTyped?(text: string, event: SceneEvent): void;
}

/** Hears keys, in the same order as touches are heard. */
export class KeyboardListener extends Listener {
  constructor(options: KeyboardListenerOptions) {
    checkCallbacks('KeyboardListener', options, ['onPressed', 'onRepeated', 'onReleased', 'onCancelled', 'onTyped']);
    super({
      claimOnError: true,
      onKeyDown({ id, latest }, event) {
        if (!(latest instanceof KeyEvent)) return false;
        options.onPressed?.(id as KeyCode, event);
        return true;
      },
      onMoved: ({ id }, event) => options.onRepeated?.(id as KeyCode, event),
      onEnded: ({ id }, event) => options.onReleased?.(id as KeyCode, event),
      onCancelled: ({ id }, event) => options.onCancelled?.(id as KeyCode, event),
      onTyped: (event) => options.onTyped?.((event.source as KeyTypedEvent).text, event),
    });
  }
}
