import { controlOf } from '../../core/bindings.js';
import { isResumed } from '../../core/resumed-events.js';
import type { SceneEvent } from '../../scene/graph/scene-event.js';

/** The key or button that the user has just pressed, or else `''`. A resumed press must operate no widget. */
export function pressedControlOf({ source }: SceneEvent): string {
  return (!isResumed(source) && controlOf(source)) || '';
}
