import { checkChoice, checkFinite, checkInteger, checkNonNegative, describe } from '../checks/checks.js';
import { EngineEvent, EventCategory } from '../events/event.js';
import { KeyEvent } from '../events/key-events.js';
import { MOUSE_BUTTONS } from '../events/mouse-events.js';
import { PointerInputEvent } from '../events/pointer-events.js';
import { WindowResizeEvent } from '../events/window-events.js';

/** Throws for a malformed event, which would corrupt the record of presses. `call` names the call that sent it. */
export function checkEvent(call: string, event: EngineEvent): void {
  if (!(event instanceof EngineEvent)) {
    throw new TypeError(`${call}: expected an EngineEvent, but got ${describe(event)}. Create one with new.`);
  }
  event._check(call);
  if (event instanceof PointerInputEvent) {
    if ('button' in event) checkChoice(`${call}: a mouse button`, String(event.button), MOUSE_BUTTONS);
    if (event.isInCategory(EventCategory.Touch)) checkInteger(`${call}: a touch's id`, event.id, 0);
    checkFinite(`${call}: a pointer's x`, event.x);
    checkFinite(`${call}: a pointer's y`, event.y);
  } else if (event instanceof WindowResizeEvent) {
    checkNonNegative(`${call}: the window's width`, event.width);
    checkNonNegative(`${call}: the window's height`, event.height);
  } else if (event instanceof KeyEvent && typeof event.code !== 'string') {
    throw new TypeError(`${call}: a key's code must be a string such as "KeyW", but got ${describe(event.code)}.`);
  }
}
