import type { Color } from '../math/color.js';
import type { Vector2 } from '../math/vector.js';

/** What a window draws on. The Application calls these in order, once a frame and once a layer. */
export interface Surface {
  readonly gl: WebGL2RenderingContext;
  /** Clears the picture, and leaves the context in the documented state. */
  beginFrame(clearColor: Color): void;
  /** Puts the context back in that state. `shift` slides the view, in its own widths and heights. */
  beginLayer(shift?: Readonly<Vector2>): void;
  /** Not called when the layer threw. */
  endLayer(): void;
  endFrame(): void;
}
