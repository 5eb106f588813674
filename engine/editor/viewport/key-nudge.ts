import { type KeyEvent, KeyPressedEvent, KeyRepeatedEvent } from '../../events/key-events.js';
import type { Vector2 } from '../../math/vector.js';
import { EditSession } from './edit-session.js';
import type { ToolContext } from './handle.js';
import { moveBy, targetsOf } from './targets.js';

const DIRECTIONS: Partial<Record<string, Vector2>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** The arrow keys move the selection by a unit of the world, or with Shift by a grid step. A held key is one undo step. */
export class KeyNudge {
  #session: EditSession | undefined;

  /** Returns whether the key moved anything. */
  takeKey(context: ToolContext, event: KeyEvent): boolean {
    const direction = DIRECTIONS[event.code];
    if (!direction) return false;
    const isDown = event instanceof KeyPressedEvent || event instanceof KeyRepeatedEvent;
    const targets = isDown && !event.ctrlKey && !event.metaKey && !event.altKey ? targetsOf(context) : [];
    if (targets.length === 0) {
      this.end();
      return false;
    }
    if (!this.#session?.isOpen) this.#session = new EditSession(context.document, 'Nudge');
    const step = event.shiftKey ? context.settings.gridSize.value : 1;
    this.#session.write(moveBy(targets, { x: direction.x * step, y: direction.y * step }));
    return true;
  }

  end(): void {
    this.#session?.end();
    this.#session = undefined;
  }
}
