import { checkFinite } from '../checks/checks.js';
import { readValue } from '../core/external-inputs.js';
import type { Layer } from '../core/layer.js';
import { addLayerHooks } from '../core/layer-hooks.js';
import { checkLayer } from '../core/layer-stack-controller.js';
import type { Vector2 } from '../math/vector.js';
import type { BatchKeeper } from './figure-batcher.js';
import { NO_ID } from './figure-style.js';
import { PickableFrame } from './pickable-frame.js';

/**
 * Finds the id of the figure that shows at a point. Pass it to `Renderer3D.beginScene`, and it keeps that frame's
 * figures. It draws them again into one pixel when asked, so a frame in which nothing is picked draws nothing more.
 */
export class Picker {
  readonly #layer: Layer;
  readonly #frame = new PickableFrame();

  /** @param layer The layer that draws and picks. The picker lets go of its figures when the layer is detached. */
  constructor(layer: Layer) {
    checkLayer('Picker', layer);
    this.#layer = layer;
    addLayerHooks(layer, { onDetach: () => this.#frame.dispose() });
  }

  /** @internal */
  get _keeper(): BatchKeeper {
    return this.#frame;
  }

  /**
   * Returns the id that showed at a point of the view in the last frame, or undefined for none. The call waits for the
   * GPU. A recording keeps the answer, so it replays headless too.
   * @param viewPoint May be undefined, as `input.mouse` is while there is no mouse, and then nothing is found.
   */
  idAt(viewPoint: Readonly<Vector2> | undefined): number | undefined {
    if (viewPoint === undefined) return undefined;
    const x = checkFinite('picker.idAt: x', viewPoint?.x);
    const y = checkFinite('picker.idAt: y', viewPoint.y);
    if (!this.#layer.isAttached) return undefined;
    const id = readValue(this.#layer.app, 'pickedId', () => this.#frame.readId(x, y));
    return id === NO_ID ? undefined : id;
  }
}
