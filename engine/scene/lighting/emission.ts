import { checkKeys, checkNonNegative } from '../../checks/checks.js';
import { blueOf, type Color, checkColor, greenOf, redOf } from '../../math/color.js';
import type { Emission } from '../graph/appearance.js';
import type { NodeData } from '../graph/node-data.js';
import { PropertyComponent } from '../graph/property-component.js';

/** Every unlit node has the same emission, so that they share draw calls. */
const UNLIT: Emission = /* @__PURE__ */ new Float32Array([1, 1, 1, 0]);

/** Sets the light of a node and its descendants. The nearest one counts, and of several on one node the last. */
abstract class EmissionComponent extends PropertyComponent {
  /** @internal */
  abstract readonly _emission: Emission;

  /** @internal */
  _check(): void {}

  /** @internal */
  _write(data: NodeData, isOn: boolean): void {
    const attachments = data.copyAttachments();
    // A component that is being added is not among the attachments yet.
    const winner = (attachments.includes(this) ? attachments : [...attachments, this]).findLast((each) =>
      each === this ? isOn : each instanceof EmissionComponent && each.enabled,
    );
    const emission = (winner as EmissionComponent | undefined)?._emission;
    if (emission === data.emission) return data.transforms?.markChanged();
    data.emission = emission;
    data.store?.markAppearanceDirty(data);
    data.store?.invalidateOrder();
  }
}

/** A component that lets its node and the descendants keep their own colours, whatever the light. */
export class Unlit extends EmissionComponent {
  /** @internal */
  readonly _emission: Emission = UNLIT;
}

/** Starting values for an `Emissive`. */
export interface EmissiveOptions {
  /** The colour of the glow, as 0xrrggbb. White by default. */
  color?: Color;
  /** Multiplies the colour. 1 by default. */
  intensity?: number;
}

/**
 * A component that makes its node and the descendants glow: its light is added to the light that falls on them. It
 * lights nothing else.
 */
export class Emissive extends EmissionComponent {
  /** @internal */
  readonly _emission: Emission = new Float32Array([1, 1, 1, 1]);
  #color: Color = 0xffffff;
  #intensity = 1;

  constructor(options: EmissiveOptions = {}) {
    super();
    checkKeys('Emissive', options, ['color', 'intensity']);
    this.color = options.color ?? 0xffffff;
    this.intensity = options.intensity ?? 1;
  }

  /** The colour of the glow, as 0xrrggbb. White by default. */
  get color(): Color {
    return this.#color;
  }

  set color(color: Color) {
    this.#color = checkColor('emissive.color', color);
    this.#update();
  }

  /** Multiplies the colour. At 1, the default, the node shows in the dark as it does unlit. */
  get intensity(): number {
    return this.#intensity;
  }

  set intensity(intensity: number) {
    this.#intensity = checkNonNegative('emissive.intensity', intensity);
    this.#update();
  }

  #update(): void {
    const color = this.#color;
    this._emission.set([redOf(color), greenOf(color), blueOf(color)].map((channel) => channel * this.#intensity));
    this._sync();
  }
}
