import type { Application } from '../core/application.js';
import { pathOfNode } from '../diagnostics/common/describe.js';
import { AccelerationEvent } from '../events/device-events.js';
import type { EngineEvent } from '../events/event.js';
import { GamepadConnectedEvent } from '../events/gamepad-events.js';
import { MouseButtonPressedEvent, MouseButtonReleasedEvent, MouseMovedEvent } from '../events/mouse-events.js';
import { TouchBeganEvent, TouchEndedEvent, TouchMovedEvent } from '../events/touch-events.js';
import type { Random } from '../math/random.js';
import type { Vector2 } from '../math/vector.js';
import { isPadControl, type KeyOrPadControl, pressOf, releaseOf } from './controls.js';
import { type InputDiscovery, pressableNodesOf } from './input-discovery.js';
import type { MonkeyInput } from './input-generator.js';
import { visiblePointOf } from './target-point.js';

/** Controls to try although the app was not seen to use them, since a listener may compare keys without handling them. */
const USUAL_CONTROLS = `ArrowLeft ArrowRight ArrowUp ArrowDown KeyW KeyA KeyS KeyD Space Enter KeyE
  PadLeft PadRight PadUp PadDown PadSouth`.split(/\s+/) as KeyOrPadControl[];
const MAX_NODES = 40;

/** Input that the monkey holds for a while. */
export interface MonkeyAction {
  /** Actions with the same id give the same input. */
  readonly id: string;
  /** Actions of the same kind share their record of success. */
  readonly kind: string;
  readonly device: 'control' | 'pointer' | 'other';
  /** Whether the app was seen to listen for it. */
  readonly isExpected: boolean;
  /** Returns the batches that begin the input, and those that end it. */
  start(app: Application): { press: EngineEvent[][]; release: EngineEvent[][] };
}

/** False for an action whose kind has many, such as a press at a random point. */
export const isRepeatable = ({ id, kind }: MonkeyAction): boolean => id === kind;

export const IDLE: MonkeyAction = {
  id: 'idle',
  kind: 'idle',
  device: 'other',
  isExpected: false,
  start: () => ({ press: [], release: [] }),
};

/** The actions that the monkey can take now. Those at random points differ from call to call. */
export function listActions(
  app: Application,
  random: Random,
  discovery: InputDiscovery,
  inputs: readonly MonkeyInput[],
): MonkeyAction[] {
  const actions = [...new Set([...discovery.controls, ...USUAL_CONTROLS])]
    .filter((control) => inputs.includes(isPadControl(control) ? 'gamepad' : 'keyboard'))
    .map((control) => controlAction(control, discovery.controls.includes(control)));
  const pointers = inputs.filter((input) => input === 'touch' || input === 'mouse');
  for (const pointer of pointers) {
    const { width, height } = app.window;
    const [from, to] = [0, 1].map(() => ({
      x: Math.round(random.range(0, width)),
      y: Math.round(random.range(0, height)),
    }));
    const id = `${pointer} ${from.x},${from.y}`;
    actions.push(pointerAction(pointer, id, `${pointer} press`, () => [from]));
    actions.push(pointerAction(pointer, `${id} ${to.x},${to.y}`, `${pointer} drag`, () => [from, to]));
  }
  const nodes = pointers.length > 0 ? pressableNodesOf(app) : [];
  for (const node of nodes.length > MAX_NODES ? Array.from({ length: MAX_NODES }, () => random.pick(nodes)) : nodes) {
    // The node is looked up again at each use, as the action outlives the scene and the run.
    const path = pathOfNode(node);
    const locate = (later: Application): Vector2[] => {
      const same = pressableNodesOf(later).filter((each) => pathOfNode(each) === path);
      const point = same.length > 0 && visiblePointOf(random.pick(same));
      return point ? [point] : [];
    };
    actions.push(pointerAction(pointers[0], path, path, locate));
  }
  if (inputs.includes('tilt')) actions.push(tiltAction(random.integer(-1, 1) / 2, random.integer(-1, 1) / 2));
  return actions;
}

/** Two actions at once, such as a run and a jump. */
export function combine(first: MonkeyAction, second: MonkeyAction): MonkeyAction {
  const start: MonkeyAction['start'] = (app) => {
    const [one, other] = [first.start(app), second.start(app)];
    return { press: [...one.press, ...other.press], release: [...other.release, ...one.release] };
  };
  return { id: `${first.id}+${second.id}`, kind: 'pair', device: 'other', isExpected: true, start };
}

function controlAction(control: KeyOrPadControl, isExpected: boolean): MonkeyAction {
  const start: MonkeyAction['start'] = ({ window }) => {
    const plugIn =
      isPadControl(control) && !window._gamepads.includes(0) ? [[new GamepadConnectedEvent(0, 'Monkey')]] : [];
    return { press: [...plugIn, [pressOf(control)]], release: [[releaseOf(control)]] };
  };
  return { id: control, kind: control, device: 'control', isExpected, start };
}

/** @param locate Gives the point to press, and then the point to drag to, if any. */
function pointerAction(
  pointer: 'touch' | 'mouse',
  id: string,
  kind: string,
  locate: (app: Application) => Vector2[],
): MonkeyAction {
  const start: MonkeyAction['start'] = (app) => {
    const [from, to] = locate(app) as (Vector2 | undefined)[];
    if (!from) return IDLE.start(app);
    const { x, y } = to ?? from;
    const [press, move, release]: EngineEvent[][][] =
      pointer === 'touch'
        ? [
            [[new TouchBeganEvent(0, from.x, from.y)]],
            [[new TouchMovedEvent(0, x, y)]],
            [[new TouchEndedEvent(0, x, y)]],
          ]
        : [
            [[new MouseMovedEvent(from.x, from.y)], [new MouseButtonPressedEvent('left', from.x, from.y)]],
            [[new MouseMovedEvent(x, y)]],
            [[new MouseButtonReleasedEvent('left', x, y)]],
          ];
    return { press: to ? [...press, ...move] : press, release };
  };
  return { id, kind, device: 'pointer', isExpected: id === kind, start };
}

function tiltAction(x: number, y: number): MonkeyAction {
  const start: MonkeyAction['start'] = () => ({
    press: [[new AccelerationEvent(x, y, -0.7)]],
    release: [[new AccelerationEvent(0, 0, -1)]],
  });
  return { id: `tilt ${x},${y}`, kind: 'tilt', device: 'other', isExpected: false, start };
}
