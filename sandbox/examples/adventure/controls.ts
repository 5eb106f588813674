import {
  type Application,
  controlName,
  directions,
  type EngineEvent,
  GamepadPressedEvent,
  KeyPressedEvent,
  TouchBeganEvent,
} from 'hazel-web';

/** A hint names the first key, or the first pad control, of a button. */
export const BINDINGS = {
  move: directions('arrows', 'wasd', 'leftStick', 'dpad', 'Screen:move'),
  act: ['Space', 'Enter', 'KeyX', 'PadSouth', 'Screen:act'],
  drink: ['KeyQ', 'PadWest', 'Screen:drink'],
  bag: ['KeyI', 'PadNorth', 'Screen:bag'],
  pause: ['Escape', 'KeyP', 'PadStart', 'Screen:pause'],
} as const;

export type Device = 'keyboard' | 'gamepad' | 'screen';
export type Command = keyof typeof BINDINGS;

const ON_SCREEN = { move: 'Stick', act: 'Sword button', drink: 'Potion button', bag: 'Bag button', pause: 'Pause' };

/** The device that an event shows to be in use. */
export function deviceOf(event: EngineEvent): Device | undefined {
  if (event instanceof KeyPressedEvent) return 'keyboard';
  if (event instanceof GamepadPressedEvent) return 'gamepad';
  return event instanceof TouchBeganEvent ? 'screen' : undefined;
}

/** What to press for a command on a device, such as "Space" or "A". */
export function nameOf(app: Application, command: Command, device: Device): string {
  if (device === 'screen') return ON_SCREEN[command];
  const names = controlName(app, BINDINGS[command], { device, separator: ' or ' });
  return command === 'move' ? names : names.split(' or ')[0];
}
