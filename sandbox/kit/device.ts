import {
  type Application,
  type EngineEvent,
  GamepadPressedEvent,
  KeyPressedEvent,
  MouseButtonPressedEvent,
  MouseMovedEvent,
  recordedValue,
  TouchBeganEvent,
} from 'hazel-web';

/** What the player is playing with. */
export type Device = 'touch' | 'mouse' | 'keyboard' | 'gamepad';

/** The likeliest device before any input. A recording keeps the answer, so a phone's run replays the same in Node. */
export function firstDevice(app: Application): Device {
  return recordedValue(app, 'device', () =>
    app.window.canvas && matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse',
  );
}

/** The device that the player has taken up, if the event shows that. */
export function deviceOf(event: EngineEvent): Device | undefined {
  if (event instanceof TouchBeganEvent) return 'touch';
  if (event instanceof MouseMovedEvent || event instanceof MouseButtonPressedEvent) return 'mouse';
  if (event instanceof KeyPressedEvent) return 'keyboard';
  return event instanceof GamepadPressedEvent ? 'gamepad' : undefined;
}
