import { describe } from '../../checks/checks.js';
import { Listener } from './listener.js';

/**
 * What a listener does now with a finger or button that goes down on its node. It `ignores` the press unless it is
 * listening, tests for hits and has `onPointerDown`. It `swallows` the press if a claim would keep it from the nodes behind.
 */
export function pressHandlingOf(listener: Listener): 'ignores' | 'hears' | 'swallows' {
  if (!(listener instanceof Listener))
    throw new TypeError(`pressHandlingOf: expected a listener, but got ${describe(listener)}.`);
  if (!(listener._isActive && listener._hitTest && listener._hooks.onPointerDown)) return 'ignores';
  return listener._swallows ? 'swallows' : 'hears';
}
