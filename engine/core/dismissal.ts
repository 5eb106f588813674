import { BackPressedEvent } from '../events/device-events.js';
import type { EngineEvent } from '../events/event.js';
import { controlOf } from './bindings.js';

/** Whether the event asks to close a dialog: a press of Escape, the pad's east button or the back key. */
export function isDismissal(event: EngineEvent): boolean {
  const control = controlOf(event);
  return control === 'Escape' || control === 'PadEast' || event instanceof BackPressedEvent;
}
