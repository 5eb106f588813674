import { describe } from '../checks/checks.js';
import type { EngineEvent, Modifiers } from '../events/event.js';
import { type GamepadControl, gamepadControls } from '../events/gamepad-controls.js';
import { GamepadPressedEvent, GamepadReleasedEvent } from '../events/gamepad-events.js';
import { type KeyCode, looksLikeKeyCode } from '../events/key-code.js';
import { KeyPressedEvent, KeyReleasedEvent } from '../events/key-events.js';

/** A key, or a gamepad's control. */
export type KeyOrPadControl = KeyCode | GamepadControl;

export const MODIFIER_KEYS: readonly string[] = ['shiftKey', 'ctrlKey', 'altKey', 'metaKey'];

export const isPadControl = (control: string): control is GamepadControl =>
  control.startsWith('Pad') && gamepadControls().includes(control as GamepadControl);

/** Catches a character or a mouse button given for a key, which would otherwise do nothing. */
export function checkControl(call: string, control: KeyOrPadControl): KeyOrPadControl {
  if (typeof control === 'string' && looksLikeKeyCode(control)) return control;
  if (typeof control === 'string' && isPadControl(control)) return control;
  throw new TypeError(
    `${call}: expected a key or a pad's control, such as "KeyW" or "PadSouth", but got ${describe(control)}.`,
  );
}

export function pressOf(control: KeyOrPadControl, pad = 0, modifiers?: Modifiers): EngineEvent {
  return isPadControl(control) ? new GamepadPressedEvent(pad, control) : new KeyPressedEvent(control, modifiers);
}

export function releaseOf(control: KeyOrPadControl, pad = 0, modifiers?: Modifiers): EngineEvent {
  return isPadControl(control) ? new GamepadReleasedEvent(pad, control) : new KeyReleasedEvent(control, modifiers);
}

const KEYS_OF_SIGNS: Readonly<Record<string, KeyCode>> = {
  ' ': 'Space',
  '\n': 'Enter',
  '\t': 'Tab',
  '\b': 'Backspace',
};

/** The key that types a letter, a digit or white space on a US keyboard. */
export function keyOf(character: string): KeyCode | undefined {
  if (/^[a-z]$/i.test(character)) return `Key${character.toUpperCase()}` as KeyCode;
  return /^\d$/.test(character) ? (`Digit${character}` as KeyCode) : KEYS_OF_SIGNS[character];
}
