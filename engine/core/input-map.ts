import { checkChoice, checkKeys, describe, warnOnce } from '../checks/checks.js';
import { checkPad } from '../events/gamepad-events.js';
import { magnitude, type Vector2 } from '../math/vector.js';
import {
  type AxisBinding,
  type Bindings,
  type ControlList,
  checkControls,
  flattenBindings,
  unknownKeysIn,
  type VectorBinding,
} from './bindings.js';
import { Layer } from './layer.js';
import { readBindings, writeBindings } from './saved-bindings.js';

/** The names of the bindings of one kind. */
export type NameOf<All extends Bindings, Kind> = {
  [Name in keyof All & string]: All[Name] extends Kind ? Name : never;
}[keyof All & string];

/** A button's name, or one way of an axis or vector, as in `'steer.negative'` and `'move.left'`. */
export type ButtonName<All extends Bindings> =
  | NameOf<All, ControlList>
  | `${NameOf<All, AxisBinding>}.${keyof AxisBinding}`
  | `${NameOf<All, VectorBinding>}.${keyof VectorBinding}`;

/** Options for an `InputMap`. */
export interface InputMapOptions {
  /** Reads only the gamepad with this index, for one of several players. By default the map reads every pad. */
  pad?: number;
}

/** Named buttons, axes and vectors. It reads one layer's `input`, so it sees only what reaches that layer. */
export class InputMap<const All extends Bindings = Bindings> {
  readonly #layer: Layer;
  readonly #defaults: ReadonlyMap<string, ControlList>;
  /** Lists that were rebound or loaded, even under names that this version of the game does not have. */
  #changes = new Map<string, ControlList>();
  /** The names of each axis's and vector's parts, made once so that polling builds no strings. */
  readonly #parts = new Map<string, string[]>();
  readonly #pad: number | undefined;

  constructor(layer: Layer, bindings: All, options: InputMapOptions = {}) {
    if (!(layer instanceof Layer)) throw new TypeError(`InputMap: expected a Layer, but got ${describe(layer)}.`);
    checkKeys('InputMap', options, ['pad']);
    checkPad('InputMap', options.pad ?? 0);
    this.#layer = layer;
    this.#pad = options.pad;
    this.#defaults = flattenBindings(bindings);
    this.#warnOfUnknownKeys('InputMap', this.#defaults);
    for (const name of Object.keys(bindings)) this.#parts.set(name, []);
    for (const part of this.#defaults.keys()) if (part.includes('.')) this.#parts.get(part.split('.')[0])?.push(part);
  }

  /** Every name that can be rebound, in the order given. */
  get names(): ButtonName<All>[] {
    return [...this.#defaults.keys()] as ButtonName<All>[];
  }

  /** Whether one of the button's controls is held. */
  isDown(name: ButtonName<All>): boolean {
    return this.#any(this.controlsOf(name), 'isDown');
  }

  /** As `input.wasPressed`. A second control going down while another holds the button does not count. */
  wasPressed(name: ButtonName<All>): boolean {
    const controls = this.controlsOf(name);
    return this.#any(controls, 'wasPressed') && !this.#isHeldOn(controls);
  }

  /** As `input.wasReleased`, once the last of the button's controls has come up. */
  wasReleased(name: ButtonName<All>): boolean {
    const controls = this.controlsOf(name);
    return this.#any(controls, 'wasReleased') && !this.#isHeldOn(controls);
  }

  /** How far the furthest of the button's controls is pressed, from 0 to 1. */
  value(name: ButtonName<All>): number {
    let value = 0;
    for (const control of this.controlsOf(name)) value = Math.max(value, this.#layer.input.value(control, this.#pad));
    return value;
  }

  /** The axis's value, from -1 to 1. */
  axis(name: NameOf<All, AxisBinding>): number {
    const [negative, positive] = this.#partsOf('axis', name, 2);
    return this.value(positive) - this.value(negative);
  }

  /** The vector's value. Its length is at most 1, and y points up. */
  vector(name: NameOf<All, VectorBinding>): Vector2 {
    const [left, right, up, down] = this.#partsOf('vector', name, 4);
    const x = this.value(right) - this.value(left);
    const y = this.value(up) - this.value(down);
    const length = Math.max(1, magnitude(x, y));
    return { x: x / length, y: y / length };
  }

  /** The controls that the button is bound to now. */
  controlsOf(name: ButtonName<All>): ControlList {
    if (!this.#defaults.has(name)) checkChoice('InputMap: a name', name, this.names);
    return this.#changes.get(name) ?? (this.#defaults.get(name) as ControlList);
  }

  /** Replaces the button's controls. */
  rebind(name: ButtonName<All>, controls: ControlList): void {
    if (!this.#defaults.has(name)) checkChoice('inputMap.rebind: the name', name, this.names);
    this.#changes.set(name, checkControls(`inputMap.rebind: "${name}"`, controls));
    this.#warnOfUnknownKeys('inputMap.rebind', [[name, controls]]);
  }

  /** Restores the bindings that the map was made with. */
  reset(): void {
    this.#changes.clear();
  }

  /** Returns the rebound buttons as versioned JSON. The others follow the game's defaults, even if they change. */
  save(): string {
    return writeBindings(this.#changes);
  }

  /** Applies the bindings that `save` returned. If the text is damaged it throws, and nothing changes. */
  load(json: string): void {
    this.#changes = readBindings(json);
    this.#warnOfUnknownKeys('inputMap.load', this.#changes);
  }

  /** @internal */
  get _polledLayer(): Layer {
    return this.#layer;
  }

  /** @internal */
  get _onlyPad(): number | undefined {
    return this.#pad;
  }

  /** A binding to an unknown key is kept, because the key may exist on some keyboard. */
  #warnOfUnknownKeys(call: string, lists: Iterable<[string, ControlList]>): void {
    const log = this.#layer._host?.app.engineLog;
    for (const [name, controls] of lists) {
      for (const key of unknownKeysIn(controls)) {
        const text = `${call}: "${name}" is bound to "${key}", which is no known key. Codes are spelt like "KeyZ" and "ArrowUp".`;
        if (log) log.warn(text);
        else warnOnce(text);
      }
    }
  }

  #partsOf(kind: string, name: string, count: number): ButtonName<All>[] {
    const parts = this.#parts.get(name);
    if (parts?.length === count) return parts as ButtonName<All>[];
    const names = [...this.#parts].flatMap(([each, { length }]) => (length === count ? [each] : []));
    throw new RangeError(
      `inputMap.${kind}: there is no ${kind} ${describe(name)}. The map has ${names.join(', ') || 'none'}.`,
    );
  }

  #any(controls: ControlList, test: 'isDown' | 'wasPressed' | 'wasReleased'): boolean {
    for (const control of controls) if (this.#layer.input[test](control, this.#pad)) return true;
    return false;
  }

  /** Whether one of the controls has been down since before this update. */
  #isHeldOn(controls: ControlList): boolean {
    const { input } = this.#layer;
    return controls.some((control) => input.isDown(control, this.#pad) && !input.wasPressed(control, this.#pad));
  }
}
