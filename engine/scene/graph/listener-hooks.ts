import { checkFunction, checkKeys } from '../../checks/checks.js';
import type { SceneEvent, SceneTouch } from './scene-event.js';
import type { Phase, ScenePress } from './scene-press.js';

/** What a `Listener` hears, and how. All are optional, and a listener costs nothing for the input that it ignores. */
export interface ListenerHooks {
  /** Whether the pointer must be where the listener's node shows. It applies to presses, hover and the wheel. */
  hitTest?: boolean;
  /**
   * Whether a claim keeps the press from later listeners and lower layers, to its end. With `hitTest`, it also hides
   * hover from the nodes behind. A function is asked each time, and must not throw.
   */
  swallow?: boolean | (() => boolean);
  /** Whether the listener claims a press even when `onPointerDown` or `onKeyDown` throws. */
  claimOnError?: boolean;
  /** A finger or a mouse button went down. Return true to claim the press, and so hear the rest of it. */
  onPointerDown?(press: ScenePress, event: SceneEvent): boolean;
  /** A key, or a control of a gamepad or on the screen, went down. Return true to claim the press. */
  onKeyDown?(press: ScenePress, event: SceneEvent): boolean;
  /** A claimed press moved, or its key repeated. */
  onMoved?(press: ScenePress, event: SceneEvent): void;
  /** A claim gives exactly one call of this or of `onCancelled`, unless the listener is removed first. */
  onEnded?(press: ScenePress, event: SceneEvent): void;
  /** A claimed press is over for this listener, and `onEnded` will not follow. */
  onCancelled?(press: ScenePress, event: SceneEvent): void;
  /** Sees each move of a touch that a descendant claimed, before the descendant does. Return true to take it over. */
  shouldTakeOver?(press: ScenePress, event: SceneEvent): boolean;
  /** Hears the touches of one batch that nobody swallowed, together, after every `onPointerDown`. It claims nothing. */
  onTouches?(phase: Phase, touches: Required<SceneTouch>[], event: SceneEvent): void;
  /** The mouse moved with no button down, or the wheel turned. `event.source` tells which. */
  onMouse?(event: SceneEvent): void;
  /** The mouse came over the node, whether the mouse moved or the node did. It needs `hitTest`. */
  onMouseEnter?(event: SceneEvent): void;
  /** The mouse is no longer over the node. It needs `hitTest`, and is not called if the listener is removed. */
  onMouseLeave?(event: SceneEvent): void;
  /** Text was typed. Text that a key made goes only to the claimants of that key. */
  onTyped?(event: SceneEvent): void;
  /** Hears every event that reaches the scene and is still unhandled after the hooks above. */
  onEvent?(event: SceneEvent): void;
  /**
   * The listener was removed, or its node left the scene, in which case `isAdded` is still true. Claims that it still
   * had get no ending, so clean up here. It is called once the change to the tree is complete.
   */
  onRemoved?(): void;
}

/** A scene keeps one ordered list of listeners for each group. A listener may be in several. */
export type ListenerGroup = 'pointer' | 'allAtOnce' | 'key' | 'mouse' | 'hover' | 'event';

/** The name of the hook, and of a touch listener's option, for each phase. */
export const PHASE_HOOKS = { began: 'onBegan', moved: 'onMoved', ended: 'onEnded', cancelled: 'onCancelled' } as const;

const HOOKS = [
  'onPointerDown',
  'onKeyDown',
  'onMoved',
  'onEnded',
  'onCancelled',
  'shouldTakeOver',
  'onTouches',
  'onMouse',
  'onMouseEnter',
  'onMouseLeave',
  'onTyped',
  'onEvent',
  'onRemoved',
];

/** Checks the hooks, and returns the groups that they put a listener in. */
export function groupsOf(hooks: ListenerHooks): ListenerGroup[] {
  checkCallbacks('Listener', hooks, HOOKS, ['hitTest', 'swallow', 'claimOnError']);
  const hovers = !!(hooks.onMouseEnter || hooks.onMouseLeave);
  if (hovers && !hooks.hitTest)
    throw new Error('Listener: onMouseEnter and onMouseLeave need a hit test. Add hitTest: true.');
  const groups: ListenerGroup[] = [];
  if (hooks.onPointerDown || hooks.shouldTakeOver || hovers) groups.push('pointer');
  if (hooks.onTouches) groups.push('allAtOnce');
  if (hooks.onKeyDown || hooks.onTyped) groups.push('key');
  if (hooks.onMouse) groups.push('mouse');
  if (hovers) groups.push('hover');
  if (hooks.onEvent) groups.push('event');
  return groups;
}

/** Throws on unknown options, and on callbacks that are not functions. */
export function checkCallbacks(
  call: string,
  options: object,
  callbacks: readonly string[],
  flags: readonly string[] = [],
): void {
  checkKeys(call, options, flags.concat(callbacks));
  for (const name of callbacks) {
    const callback = (options as Record<string, unknown>)[name] ?? Function;
    if (typeof callback !== 'function') checkFunction(`${call}: ${name}`, callback);
  }
}
