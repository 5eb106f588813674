import type { Color } from '../math/color.js';

/** What a window draws on. The Application calls these in order, once a frame and once a layer. */
export interface Surface {
  readonly gl: WebGL2RenderingContext;
  /** Clears the picture, and leaves the context in the documented state. */
  beginFrame(clearColor: Color): void;
  /** Puts the context back in that state. */
  beginLayer(): void;
  /** Not called when the layer threw. */
  endLayer(): void;
  endFrame(): void;
}
