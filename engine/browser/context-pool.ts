// A browser keeps about 16 contexts alive and then drops the least recently used, which may be a running app's.
// So closed windows give theirs up, but not at once: the same canvas is often reused, as in React's StrictMode.

const MAX_PARKED = 4;

/** Contexts of closed windows, oldest first. */
let parked: WeakRef<WebGL2RenderingContext>[] = [];
/** For each context that was given up, a function that asks the browser to restore it. */
const restorers = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, () => void>();
/** Contexts of open windows. */
let inUse: WeakRef<WebGL2RenderingContext>[] = [];

export function acquireContext(canvas: HTMLCanvasElement, attributes: WebGLContextAttributes): WebGL2RenderingContext {
  if (inUse.some((each) => each.deref()?.canvas === canvas)) {
    throw new Error('CanvasWindow: another window is using this canvas. Close its Application first.');
  }
  const gl = canvas.getContext('webgl2', attributes);
  if (!gl) {
    throw new Error('CanvasWindow: the canvas has another context, or WebGL2 is missing or off.');
  }
  inUse.push(new WeakRef(gl));
  parked = parked.filter((each) => each.deref() !== gl);
  restorers.get(gl)?.();
  restorers.delete(gl);
  return gl;
}

export function releaseContext(gl: WebGL2RenderingContext): void {
  inUse = inUse.filter((each) => ![gl, undefined].includes(each.deref()));
  parked.push(new WeakRef(gl));
  const oldest = parked.length > MAX_PARKED ? parked.shift()?.deref() : undefined;
  if (!oldest) return;
  giveUp(oldest);
  // WebKit goes on counting a context that was given up, so the contexts of idle apps must not look older.
  for (const each of inUse) markAsUsed(each.deref());
}

/** Reading no pixels counts as use, and unlike drawing nothing it leaves the picture on the screen. */
function markAsUsed(gl: WebGL2RenderingContext | undefined): void {
  if (!gl || gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING)) return;
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
}

function giveUp(gl: WebGL2RenderingContext): void {
  const extension = gl.getExtension('WEBGL_lose_context');
  if (!extension) return;
  // Only a loss whose default was prevented can be restored, and only in a later task.
  const lost = new Promise((resolve) => {
    const onLost = (event: Event): void => {
      event.preventDefault();
      gl.canvas.removeEventListener('webglcontextlost', onLost);
      resolve(undefined);
    };
    gl.canvas.addEventListener('webglcontextlost', onLost);
  });
  extension.loseContext();
  restorers.set(gl, () => void lost.then(() => setTimeout(() => extension.restoreContext())));
}
