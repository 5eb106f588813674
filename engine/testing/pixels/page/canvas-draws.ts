import { DRAW_METHODS } from '../../../gl/draw-methods.js';

// The canvas is cleared for each frame, so only the last frame's draws on it show. Leaving out the others saves most of
// a software rasteriser's work. Draws to framebuffers all take place, so a picture that builds up in one is whole.

const DRAWS = ['clear', ...DRAW_METHODS];
const READS = ['readPixels', 'copyTexImage2D', 'copyTexSubImage2D', 'copyTexSubImage3D', 'blitFramebuffer'];
/** A draw on the canvas has other results while one of these is under way. */
const CAPTURES = ['beginQuery', 'beginTransformFeedback'];
/** These can take the canvas as their image. */
const UPLOADS = ['texImage2D', 'texSubImage2D', 'texImage3D', 'texSubImage3D'];

type Call = (...values: unknown[]) => unknown;

/** Runs `before` ahead of each call of a method of the context. The call is left out if that returns false. */
export function intercept(gl: WebGL2RenderingContext, name: string, before: (...values: never[]) => unknown): void {
  const original = (Reflect.get(gl, name) as Call).bind(gl);
  Reflect.set(gl, name, (...values: never[]) => (before(...values) === false ? undefined : original(...values)));
}

/** Leaves out the draws on a context's canvas, and notices if the game needed them. */
export class CanvasDraws {
  areSkipped = true;
  /** True once the game has read what a skipped draw would have made. */
  wereNeeded = false;

  constructor(gl: WebGL2RenderingContext) {
    const isCanvas = (binding: number): boolean => gl.getParameter(binding) === null;
    const noteNeed = (isNeeded: boolean): void => void (this.wereNeeded ||= this.areSkipped && isNeeded);
    for (const name of DRAWS) intercept(gl, name, () => !(this.areSkipped && isCanvas(gl.DRAW_FRAMEBUFFER_BINDING)));
    for (const name of READS) intercept(gl, name, () => noteNeed(isCanvas(gl.READ_FRAMEBUFFER_BINDING)));
    for (const name of CAPTURES) intercept(gl, name, () => noteNeed(true));
    for (const name of UPLOADS) intercept(gl, name, (...values: unknown[]) => noteNeed(values.includes(gl.canvas)));
  }
}
