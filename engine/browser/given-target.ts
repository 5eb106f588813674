import { describe } from '../checks/checks.js';
import { AppWindow } from '../core/app-window.js';
import { getContextState, type TargetState } from '../core/context-state.js';
import { readValue } from '../core/external-inputs.js';
import { currentTarget, setTarget } from '../core/gl-target.js';
import { Rect, type RectLike } from '../math/rect.js';
import type { CanvasWindow } from './canvas-window.js';

/**
 * Returns a viewport in pixels, from the bottom left of its target. Given `gl` while drawing, it is the viewport that the
 * engine set: the layer's, a view's or a bound `Framebuffer`'s. Your own `gl.viewport` calls do not change it. Given a
 * window, at any time, it is where the view lies in the drawing buffer, and a recording keeps the answer.
 */
export function viewportOf(source: WebGL2RenderingContext | AppWindow): Rect {
  const { x, y, width, height } =
    source instanceof AppWindow
      ? readValue(source, 'viewport', () => windowViewport(source))
      : givenTarget('viewportOf', source, ', or app.window').viewport;
  return new Rect(x, y, width, height);
}

/** Goes back to the framebuffer, the viewport and the scissor that the engine set, after your own or a library's changes. */
export function restoreTarget(gl: WebGL2RenderingContext): void {
  const target = givenTarget('restoreTarget', gl);
  getContextState(gl).activeBatch?.flush();
  setTarget(gl, { ...target, isUntracked: true });
}

/** GL is asked only if the engine has set no target in this context yet. */
function givenTarget(call: string, gl: WebGL2RenderingContext, alternative = ''): TargetState {
  if (typeof gl?.getParameter !== 'function') {
    throw new TypeError(
      `${call}: expected a WebGL2 context, but got ${describe(gl)}. Pass the gl of onRender${alternative}.`,
    );
  }
  return getContextState(gl).givenTarget ?? currentTarget(gl);
}

/** Returns plain data, which a recording can keep. */
function windowViewport(window: AppWindow): RectLike {
  // An `instanceof` test would put `CanvasWindow` in a headless bundle.
  const size = (window as Partial<CanvasWindow>)._size;
  const { x, y, width, height } = size?.viewLayout.viewport ?? wholeViewOf(window);
  return { x, y, width, height };
}

function wholeViewOf({ width, height, pixelRatio }: AppWindow): RectLike {
  return { x: 0, y: 0, width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
}
