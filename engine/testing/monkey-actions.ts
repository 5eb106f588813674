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
import { pressableNodesOf } from './input-discovery.js';
import { visiblePointOf } from './target-point.js';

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

/** Two actions at once, such as a run and a jump. */
export function combine(first: MonkeyAction, second: MonkeyAction): MonkeyAction {
  const start: MonkeyAction['start'] = (app) => {
    const [one, other] = [first.start(app), second.start(app)];
    return { press: [...one.press, ...other.press], release: [...other.release, ...one.release] };
  };
  return { id: `${first.id}+${second.id}`, kind: 'pair', device: 'other', isExpected: true, start };
}

export function controlAction(control: KeyOrPadControl, isExpected: boolean): MonkeyAction {
  const start: MonkeyAction['start'] = ({ window }) => {
    const plugIn =
      isPadControl(control) && !window._gamepads.includes(0) ? [[new GamepadConnectedEvent(0, 'Monkey')]] : [];
    return { press: [...plugIn, [pressOf(control)]], release: [[releaseOf(control)]] };
  };
  return { id: control, kind: control, device: 'control', isExpected, start };
}

/** A press at one point, or a drag from one to another. */
export function pointAction(pointer: 'touch' | 'mouse', ...points: Vector2[]): MonkeyAction {
  const kind = `${pointer} ${points.length > 1 ? 'drag' : 'press'}`;
  return pointerAction(pointer, `${kind} ${points.map(({ x, y }) => `${x},${y}`).join(' ')}`, kind, () => points);
}

/** The node is looked up again at each use, since the action outlives the scene and the run. */
export function nodeAction(pointer: 'touch' | 'mouse', path: string, random: Random): MonkeyAction {
  return pointerAction(pointer, path, path, (app) => {
    const nodes = pressableNodesOf(app).filter((node) => pathOfNode(node) === path);
    const point = nodes.length > 0 && visiblePointOf(random.pick(nodes));
    return point ? [point] : [];
  });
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

export function tiltAction(x: number, y: number): MonkeyAction {
  const start: MonkeyAction['start'] = () => ({
    press: [[new AccelerationEvent(x, y, -0.7)]],
    release: [[new AccelerationEvent(0, 0, -1)]],
  });
  return { id: `tilt ${x},${y}`, kind: 'tilt', device: 'other', isExpected: false, start };
}
