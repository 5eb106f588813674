import type { Color } from '../math/color.js';
import type { TargetState } from './context-state.js';

/** Returns the target that a layer draws to in place of the usual one. A slide transition shifts the viewport with it. */
export type TargetAdjuster = (target: TargetState) => TargetState;

/** What a window draws on. The Application calls these in order, once a frame and once a layer. */
export interface Surface {
  readonly gl: WebGL2RenderingContext;
  /** Clears the canvas, and then does what `beginLayer` does. */
  beginFrame(clearColor: Color): void;
  /** Sets the target, and the state that the engine's own drawing relies on. */
  beginLayer(adjust?: TargetAdjuster): void;
  /** Sets the rest of the state that a layer's `onRender` starts from (see docs/drawing.md). */
  beginRawDrawing(): void;
  /** Throws if the layer left a `Renderer2D` scene open. It is not called when the layer threw. */
  endLayer(): void;
  endFrame(): void;
}
