import { checkFraction, checkKeys } from '../../checks/checks.js';
import { type Color, checkColor } from '../../math/color.js';
import type { NodeData } from '../graph/node-data.js';
import { PropertyComponent } from '../graph/property-component.js';
import { checkFillable, removeFill, setFill } from './fill-stack.js';

/** Starting values for a `ColorFill`. */
export interface ColorFillOptions {
  /** The colour, as 0xrrggbb. White by default. */
  color?: Color;
  /** How far the node's colours are blended towards `color`, from 0 to 1. 1 by default. */
  amount?: number;
}

/** Blends the colours of a sprite, or of another node that draws, towards one colour. It keeps their opacity. */
export class ColorFill extends PropertyComponent {
  #color: Color = 0xffffff;
  #amount = 1;

  constructor(options: ColorFillOptions = {}) {
    super();
    checkKeys('ColorFill', options, ['color', 'amount']);
    this.color = options.color ?? this.#color;
    this.amount = options.amount ?? this.#amount;
  }

  /** The colour, as 0xrrggbb. It is white by default. */
  get color(): Color {
    return this.#color;
  }

  set color(color: Color) {
    if (color === this.#color) return;
    this.#color = checkColor('fill.color', color);
    this._sync();
  }

  /** From 0, which leaves the node's own colours, to 1, the default, which makes a silhouette. */
  get amount(): number {
    return this.#amount;
  }

  set amount(amount: number) {
    if (amount === this.#amount) return;
    this.#amount = checkFraction('fill.amount', amount);
    this._sync();
  }

  /** @internal */
  _check(data: NodeData): void {
    checkFillable('ColorFill', data);
  }

  /** @internal */
  _write(data: NodeData, isOn: boolean): void {
    if (isOn) setFill(data, this, false, this.#color, this.#amount);
    else removeFill(data, this);
  }
}
