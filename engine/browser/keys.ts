import type { EngineEvent } from '../events/event.js';
import type { KeyCode } from '../events/key-code.js';
import {
  KeyCancelledEvent,
  KeyPressedEvent,
  KeyReleasedEvent,
  KeyRepeatedEvent,
  KeyTypedEvent,
} from '../events/key-events.js';
import { belongsToElement } from './element-keys.js';
import { ownsKeys, registerForKeys } from './keyboard-focus.js';
import type { SourceHost } from './source-host.js';

const MODIFIER_KEY = /^(Shift|Control|Alt|Meta)(?=Left|Right|$)/;
/** A key with a name, such as "Enter" or "Dead", rather than a character. */
const NAMED_KEY = /^[A-Z][A-Za-z0-9]+$/;
/** The named keys whose `key` is also their `code`. */
const NAMED_AS_CODE =
  /^(Arrow|Page|F\d|En|Esc|Tab|Backs|Del|Ins|Home|Help|Pause|PrintS|Context|AudioVol|Browser|Media(PlayP|Stop|Track)|\w+Lock)/;

/** Turns the page's key events into key presses and typed text. */
export function watchKeys(host: SourceHost, preventedKeys: readonly KeyCode[]): void {
  const { page, cleanup } = host;
  registerForKeys(host);
  /** Each held key, with the modifier that it turned on. AltGr and a remapped modifier turn none on. */
  const held = new Map<KeyCode, string | undefined>();

  cleanup.listenTo(page, 'keydown', (event: KeyboardEvent) => {
    // Safari ends a composition before the Enter that commits it, and marks that key only by the old code 229.
    const isComposing = event.isComposing || event.key === 'Process' || Reflect.get(event, 'keyCode') === 229;
    if (event.defaultPrevented || isComposing || !ownsKeys(host) || belongsToElement(host, event)) return;
    const code = codeOf(event);
    const events: EngineEvent[] = [event.repeat ? new KeyRepeatedEvent(code, event) : new KeyPressedEvent(code, event)];
    if (typesText(event)) events.push(new KeyTypedEvent(event.key));
    const modifier = MODIFIER_KEY.exec(code)?.[0];
    const turnsOn = modifier && (event.key === modifier || event.getModifierState(modifier));
    if (!event.repeat) held.set(code, turnsOn ? modifier : undefined);

    if (preventedKeys.includes(code) && !(event.ctrlKey || event.metaKey || event.altKey)) event.preventDefault();
    host.send(...events);
    if (events.some(({ handled }) => handled)) event.preventDefault();
  });

  /** Releases the key of a key-up, and cancels the keys whose own key-up the system has left out. */
  function endKeys(event: KeyboardEvent | MouseEvent): void {
    if (held.size === 0) return;
    const code = event.type === 'keyup' ? codeOf(event as KeyboardEvent) : undefined;
    const isOff = (modifier: string | undefined): boolean => !!modifier && event.getModifierState?.(modifier) === false;
    // macOS sends no key-up for keys that are let go while Meta is down.
    const endsMeta = code?.startsWith('Meta') || isOff(held.get('MetaLeft') ?? held.get('MetaRight'));
    const events: EngineEvent[] = code && held.delete(code) ? [new KeyReleasedEvent(code, event)] : [];
    const [release] = events;
    for (const [other, modifier] of held) {
      // Windows sends one key-up for two Shifts, and a system shortcut can swallow that of any modifier.
      if (!(MODIFIER_KEY.test(other) ? isOff(modifier) : endsMeta)) continue;
      held.delete(other);
      events.push(new KeyCancelledEvent(other, event));
    }
    if (events.length > 0) host.send(...events);
    if (release?.handled) event.preventDefault();
  }
  // Captured, so that a held key ends wherever focus has gone and whoever stops the event.
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup', 'wheel'])
    cleanup.listenTo(page, type, endKeys, { capture: true, passive: type === 'wheel' });
}

/** Soft keyboards and remote controls send no `code`, so a key that has a name goes by that. */
function codeOf({ code, key, location }: KeyboardEvent): KeyCode {
  if (code && code !== 'Unidentified') return code as KeyCode;
  if (MODIFIER_KEY.test(key)) return (key + (location === 2 ? 'Right' : 'Left')) as KeyCode;
  return key === ' ' ? 'Space' : NAMED_AS_CODE.test(key) ? (key as KeyCode) : 'Unidentified';
}

function typesText(event: KeyboardEvent): boolean {
  if (!event.key || NAMED_KEY.test(event.key) || event.metaKey) return false;
  // Windows reports AltGr as Control and Alt together.
  return !event.ctrlKey || event.altKey;
}
