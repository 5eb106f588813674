import type { EngineEvent } from '../events/event.js';
import type { KeyCode } from '../events/key-code.js';
import {
  KeyCancelledEvent,
  KeyPressedEvent,
  KeyReleasedEvent,
  KeyRepeatedEvent,
  KeyTypedEvent,
} from '../events/key-events.js';
import { contendForKeys, isOwn, ownsKeys } from './key-owner.js';
import type { SourceHost } from './source-host.js';

const FIELDS = 'textarea, select, input:not([type=button], [type=submit], [type=reset], [type=checkbox], [type=file])';
/** Elements that Space and Enter operate. Other keys still reach the app while one has focus. */
const BUTTONS = 'button, input, summary, a[href], [role=button]';
const MODIFIER_KEY = /^(Shift|Control|Alt|Meta)/;
/** A key with a name, such as "Enter" or "Dead", rather than a character. */
const NAMED_KEY = /^[A-Z][A-Za-z0-9]+$/;

/** Turns the page's key events into key presses and typed text. */
export function watchKeys(host: SourceHost, preventedKeys: readonly KeyCode[]): void {
  const { page, cleanup } = host;
  contendForKeys(host);
  const held = new Set<KeyCode>();

  cleanup.listen(page, 'keydown', (event: KeyboardEvent) => {
    // Safari ends a composition before the Enter that commits it, and marks that key only by the old code 229.
    const isComposing = event.isComposing || event.key === 'Process' || Reflect.get(event, 'keyCode') === 229;
    if (isComposing || !ownsKeys(host) || belongsToElement(host, event)) return;
    const code = codeOf(event);
    const events: EngineEvent[] = [event.repeat ? new KeyRepeatedEvent(code, event) : new KeyPressedEvent(code, event)];
    if (typesText(event)) events.push(new KeyTypedEvent(event.key));
    if (!event.repeat) held.add(code);

    if (preventedKeys.includes(code) && !(event.ctrlKey || event.metaKey || event.altKey)) event.preventDefault();
    host.send(...events);
    if (events.some(({ handled }) => handled)) event.preventDefault();
  });

  // Captured, so that a held key ends wherever focus has gone and whoever stops the event.
  const onKeyUp = (event: KeyboardEvent): void => {
    const code = codeOf(event);
    const events: EngineEvent[] = held.delete(code) ? [new KeyReleasedEvent(code, event)] : [];
    // macOS sends no key-up for keys that are let go while Meta is down.
    for (const other of code.startsWith('Meta') ? held : []) {
      if (MODIFIER_KEY.test(other)) continue;
      held.delete(other);
      events.push(new KeyCancelledEvent(other, event));
    }
    host.send(...events);
    if (events[0]?.handled) event.preventDefault();
  };
  cleanup.listen(page, 'keyup', onKeyUp, { capture: true });
}

function codeOf(event: KeyboardEvent): KeyCode {
  return (event.code || 'Unidentified') as KeyCode;
}

function belongsToElement(host: SourceHost, event: KeyboardEvent): boolean {
  const [first] = event.composedPath();
  const target = first as Partial<HTMLElement>;
  if (isOwn(host, first))
    return target.localName === 'input' && !/^(Enter|Escape|Tab|ArrowUp|ArrowDown)$/.test(event.key);
  // From elsewhere in the page, Tab walks on through the page.
  if (event.key === 'Tab' && target.matches?.(':focus')) return true;
  if (target.isContentEditable || target.matches?.(FIELDS)) return true;
  return (event.key === ' ' || event.key === 'Enter') && (target.matches?.(BUTTONS) ?? false);
}

function typesText(event: KeyboardEvent): boolean {
  if (!event.key || NAMED_KEY.test(event.key) || event.metaKey) return false;
  // Windows reports AltGr as Control and Alt together.
  return !event.ctrlKey || event.altKey;
}
