// A browser keeps about 16 contexts alive and then drops the least recently used, which may be a running app's.
// So closed windows give theirs up, but not at once: the same canvas is often reused, as in React's StrictMode.

const MOST_PARKED = 4;

/** Contexts of closed windows, oldest first. */
let parked: WeakRef<WebGL2RenderingContext>[] = [];
/** For each context that was given up, how to ask for it back. */
const revivers = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, () => void>();
const inUse = /* @__PURE__ */ new WeakSet<HTMLCanvasElement>();

export function acquireContext(canvas: HTMLCanvasElement, attributes: WebGLContextAttributes): WebGL2RenderingContext {
  if (inUse.has(canvas)) {
    throw new Error('CanvasWindow: another window is using this canvas. Close its Application first.');
  }
  const gl = canvas.getContext('webgl2', attributes);
  if (!gl) {
    throw new Error(
      'CanvasWindow: the canvas gives no WebGL2 context. Either it already has a context of another kind, ' +
        'or this browser has no WebGL2 or has it turned off.',
    );
  }
  inUse.add(canvas);
  parked = parked.filter((each) => each.deref() !== gl);
  revivers.get(gl)?.();
  revivers.delete(gl);
  return gl;
}

export function releaseContext(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext): void {
  inUse.delete(canvas);
  parked.push(new WeakRef(gl));
  const oldest = parked.length > MOST_PARKED ? parked.shift()?.deref() : undefined;
  if (oldest) giveUp(oldest);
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
  revivers.set(gl, () => void lost.then(() => setTimeout(() => extension.restoreContext())));
}
