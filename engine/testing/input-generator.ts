import type { Application } from '../core/application.js';
import { AccelerationEvent, BackPressedEvent } from '../events/device-events.js';
import type { EngineEvent } from '../events/event.js';
import { gamepadControls } from '../events/gamepad-controls.js';
import { GamepadConnectedEvent, GamepadDisconnectedEvent, GamepadMovedEvent } from '../events/gamepad-events.js';
import type { KeyCode } from '../events/key-code.js';
import { KeyRepeatedEvent, KeyTypedEvent } from '../events/key-events.js';
import * as mouse from '../events/mouse-events.js';
import { TouchBeganEvent, TouchCancelledEvent, TouchEndedEvent, TouchMovedEvent } from '../events/touch-events.js';
import * as windowEvents from '../events/window-events.js';
import type { Random } from '../math/random.js';
import type { Size, Vector2 } from '../math/vector.js';
import { isPadControl, type KeyOrPadControl, keyOf, pressOf, releaseOf } from './controls.js';
import type { Move } from './fuzz-run.js';
import type { InputDiscovery } from './input-discovery.js';

/** A kind of input that the monkey sends. `window` is losing focus, being hidden and the back key. */
export type MonkeyInput = 'touch' | 'mouse' | 'keyboard' | 'gamepad' | 'tilt' | 'window' | 'resize';

/** How often each kind of input is chosen, relative to `FRAME_WEIGHT`. */
export const WEIGHTS: Readonly<Record<MonkeyInput, number>> = {
  touch: 60,
  mouse: 30,
  keyboard: 50,
  gamepad: 20,
  tilt: 2,
  window: 2,
  resize: 1,
};
const FRAME_WEIGHT = 50;
const FRAME = 1 / 60;
const USUAL_KEYS =
  'ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace ShiftLeft KeyW KeyA KeyS KeyD';
const RARE_KEYS = 'Delete Home End PageUp PageDown ControlLeft AltLeft Minus Equal Comma Period Slash Backquote F1 F2';
const CHARACTERS = 'abcdefghijklmnopqrstuvwxyz0123456789 ';
const ODD_TEXTS = ['é', '你好', '👩‍👩‍👧', 'שלום', '<b>', '"'];

/** Generates random input, with overlapping presses on several devices. */
export class InputGenerator {
  readonly #kinds: (MonkeyInput | 'time')[];
  readonly #fingers = new Map<number, Vector2>();
  readonly #buttons = new Set<mouse.MouseButton>();
  readonly #held = { keyboard: new Set<KeyOrPadControl>(), gamepad: new Set<KeyOrPadControl>() };

  constructor(
    private readonly random: Random,
    private readonly discovery: InputDiscovery,
    private readonly size: Size,
    inputs: readonly MonkeyInput[],
  ) {
    this.#kinds = Array(FRAME_WEIGHT).fill('time');
    for (const input of inputs) this.#kinds.push(...Array(WEIGHTS[input]).fill(input));
  }

  /** The moves that end every press, and give the view its first size again. */
  releaseAll({ window }: Application): Move[] {
    const { width, height } = this.size;
    const { keyboard, gamepad } = this.#held;
    const isResized = window.width !== width || window.height !== height;
    return [
      ...Array.from(this.#fingers, ([id, { x, y }]) => new TouchEndedEvent(id, x, y)),
      ...Array.from(this.#buttons, (button) => new mouse.MouseButtonCancelledEvent(button, 0, 0)),
      ...[...keyboard, ...gamepad].map((control) => releaseOf(control)),
      ...(isResized ? [new windowEvents.WindowResizeEvent(width, height)] : []),
    ].map((event) => [event]);
  }

  /** The next few moves. */
  plan(app: Application): Move[] {
    const { random } = this;
    const kind = random.pick(this.#kinds);
    if (kind === 'touch') return this.#touch(app);
    if (kind === 'mouse') return this.#mouse(app);
    if (kind === 'keyboard' || kind === 'gamepad') return this.#control(app, kind);
    if (kind === 'tilt')
      return [[new AccelerationEvent(this.#randomOffset(1), this.#randomOffset(1), this.#randomOffset(1))]];
    if (kind === 'window') return this.#interrupt();
    if (kind === 'resize') {
      const scale = (length: number): number => Math.round(length * random.range(0.4, 1.6));
      const { width, height } = this.size;
      const isOdd = random.chance(0.4);
      return [[new windowEvents.WindowResizeEvent(isOdd ? scale(width) : width, isOdd ? scale(height) : height)]];
    }
    if (random.chance(0.02)) return Array(random.integer(5, 30)).fill(0.1);
    return [random.chance(0.85) ? FRAME : random.pick([0, 1 / 144, 1 / 30, 0.1])];
  }

  #touch(app: Application): Move[] {
    const { random } = this;
    const fingers = this.#fingers;
    if (fingers.size === 0 || random.chance(1 / (1 + fingers.size))) {
      let id = 0;
      while (fingers.has(id)) id++;
      const { x, y } = this.#point(app);
      if (random.chance(0.65))
        return this.#pressAndRelease(new TouchBeganEvent(id, x, y), new TouchEndedEvent(id, x, y));
      fingers.set(id, { x, y });
      return [[new TouchBeganEvent(id, x, y)]];
    }
    const chosen = random.chance(0.3) ? [...fingers] : [random.pick([...fingers])];
    if (random.chance(0.6)) {
      const reach = random.pick([3, 30, 200]);
      for (const [, at] of chosen)
        Object.assign(at, { x: at.x + this.#randomOffset(reach), y: at.y + this.#randomOffset(reach) });
      return [chosen.map(([id, { x, y }]) => new TouchMovedEvent(id, x, y))];
    }
    const Ending = random.chance(0.85) ? TouchEndedEvent : TouchCancelledEvent;
    for (const [id] of chosen) fingers.delete(id);
    return [chosen.map(([id, { x, y }]) => new Ending(id, x, y))];
  }

  #mouse(app: Application): Move[] {
    const { random } = this;
    const { x, y } = this.#point(app);
    const move = [new mouse.MouseMovedEvent(x, y)];
    if (random.chance(0.3)) return [random.chance(0.9) ? move : [new mouse.HoverEndedEvent()]];
    if (random.chance(0.15)) return [move, [new mouse.MouseScrolledEvent(0, this.#randomOffset(120), x, y)]];
    const [held] = this.#buttons;
    const button = held && random.chance(0.8) ? held : random.chance(0.8) ? 'left' : random.pick(mouse.MOUSE_BUTTONS);
    const release = new mouse.MouseButtonReleasedEvent(button, x, y);
    if (this.#buttons.delete(button)) return [move, [release]];
    const press = new mouse.MouseButtonPressedEvent(button, x, y);
    if (random.chance(0.7)) return [move, ...this.#pressAndRelease(press, release)];
    this.#buttons.add(button);
    return [move, [press]];
  }

  #control(app: Application, device: 'keyboard' | 'gamepad'): Move[] {
    const { random } = this;
    const held = this.#held[device];
    if (device === 'gamepad' && app.window._gamepads.length === 0) return [[new GamepadConnectedEvent(0, 'Monkey')]];
    if (device === 'gamepad' && random.chance(0.01)) return [[new GamepadDisconnectedEvent(0)]];
    if (device === 'keyboard' && random.chance(0.02)) return [[new KeyTypedEvent(random.pick(ODD_TEXTS))]];
    if (held.size > 0 && random.chance(held.size / 6)) {
      const control = random.pick([...held]);
      if (random.chance(0.3))
        return [
          [
            isPadControl(control)
              ? new GamepadMovedEvent(0, control, random.integer(1, 10) / 10)
              : new KeyRepeatedEvent(control),
          ],
        ];
      held.delete(control);
      return [[releaseOf(control)]];
    }
    const control = this.#chooseControl(device);
    const character = control === 'Space' ? ' ' : /^(?:Key|Digit)(.)$/.exec(control)?.[1].toLowerCase();
    const typed = character ? [new KeyTypedEvent(character)] : [];
    if (!held.has(control) && random.chance(0.6))
      return this.#pressAndRelease(pressOf(control), releaseOf(control), ...typed);
    held.add(control);
    return [[pressOf(control), ...typed]];
  }

  #chooseControl(device: 'keyboard' | 'gamepad'): KeyOrPadControl {
    const { random } = this;
    const known = this.discovery.controls.filter((control) => control.startsWith('Pad') === (device === 'gamepad'));
    if (known.length > 0 && random.chance(0.55)) return random.pick(known);
    if (device === 'gamepad') return random.pick(gamepadControls());
    if (random.chance(0.45)) return keyOf(CHARACTERS[random.integer(0, CHARACTERS.length - 1)]) as KeyCode;
    return random.pick((random.chance(0.85) ? USUAL_KEYS : RARE_KEYS).split(' ')) as KeyCode;
  }

  /** Loses focus, hides the page or presses back. Presses that this cancels are still released later, as real ones are. */
  #interrupt(): Move[] {
    return this.random.pick<Move[]>([
      [[new windowEvents.WindowLostFocusEvent()], FRAME, [new windowEvents.WindowFocusEvent()]],
      [[new windowEvents.WindowHiddenEvent()], [new windowEvents.WindowShownEvent()], 0],
      [[new BackPressedEvent()]],
    ]);
  }

  #pressAndRelease(press: EngineEvent, release: EngineEvent, ...withPress: EngineEvent[]): Move[] {
    return [[press, ...withPress], ...(this.random.chance(0.5) ? [FRAME] : []), [release]];
  }

  #point(app: Application): Vector2 {
    const { random } = this;
    const { width, height } = app.window;
    const button = random.chance(0.6) ? this.discovery.findButton(app) : undefined;
    return button ?? { x: Math.round(random.range(0, width)), y: Math.round(random.range(0, height)) };
  }

  /** A random number from `-reach` to `reach`, in hundredths, which keeps a recording short. */
  #randomOffset(reach: number): number {
    return this.random.integer(-100 * reach, 100 * reach) / 100;
  }
}
