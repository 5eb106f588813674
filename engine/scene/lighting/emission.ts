import { checkKeys, checkNonNegative } from '../../checks/checks.js';
import { blueOf, type Color, checkColor, greenOf, redOf } from '../../math/color.js';
import type { Emission } from '../graph/appearance.js';
import { Component } from '../graph/component.js';
import type { NodeData, SceneContext } from '../graph/node-data.js';

/** Every unlit node has the same emission, so that they share draw calls. */
const UNLIT: Emission = /* @__PURE__ */ new Float32Array([1, 1, 1, 0]);

/** Sets the light of a node and its descendants. The nearest one counts, and of several on one node the last. */
abstract class EmissionComponent extends Component {
  /** @internal */
  abstract readonly _emission: Emission;
  /** The node that holds the component, or last did. */
  #data: NodeData | undefined;

  override get enabled(): boolean {
    return super.enabled;
  }

  override set enabled(enabled: boolean) {
    super.enabled = enabled;
    this.#apply();
  }

  /** @internal */
  override _addTo(data: NodeData): void {
    super._addTo(data);
    this.#data = data;
    this.#apply();
  }

  /** @internal */
  override _notify(context: SceneContext | undefined): void {
    if (!this.isAdded) this.#apply();
    super._notify(context);
  }

  #apply(): void {
    const data = this.#data;
    if (!data) return;
    const winner = data.copyAttachments().findLast((each) => each instanceof EmissionComponent && each.enabled);
    const emission = (winner as EmissionComponent | undefined)?._emission;
    if (emission === data.emission) return;
    data.emission = emission;
    data.store?.markAppearanceDirty(data);
    data.store?.invalidateOrder();
  }
}

/** The node and its descendants keep their own colours, whatever the light. */
export class Unlit extends EmissionComponent {
  /** @internal */
  readonly _emission: Emission = UNLIT;
}

/** Starting values for an `Emissive`. */
export interface EmissiveOptions {
  color?: Color;
  intensity?: number;
}

/** The node and its descendants glow: this light is added to the light that falls on them. It lights nothing else. */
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

  /** White by default. */
  get color(): Color {
    return this.#color;
  }

  set color(color: Color) {
    this.#color = checkColor('emissive.color', color);
    this.#write();
  }

  /** At 1, the default, the node shows in the dark as it does unlit. */
  get intensity(): number {
    return this.#intensity;
  }

  set intensity(intensity: number) {
    this.#intensity = checkNonNegative('emissive.intensity', intensity);
    this.#write();
  }

  #write(): void {
    const color = this.#color;
    this._emission.set([redOf(color), greenOf(color), blueOf(color)].map((channel) => channel * this.#intensity));
    if (this.isAdded) this.node._data.transforms?.markChanged();
  }
}
