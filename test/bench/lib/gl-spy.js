// Finds the engine's GL context, can mute its draws, and counts its calls.
const contexts = [];
export const spy = { muted: false, draws: 0, onDraw: undefined };

// Muting zeroes the vertex count: the call and all uploads still go through the command buffer.
const COUNT_ARGUMENT = {
  drawArrays: 2,
  drawElements: 1,
  drawArraysInstanced: 2,
  drawElementsInstanced: 1,
  drawArraysInstancedANGLE: 2,
  drawElementsInstancedANGLE: 1,
};
function wrapDraws(target) {
  for (const [name, index] of Object.entries(COUNT_ARGUMENT)) {
    const draw = target?.[name];
    if (!draw || Object.hasOwn(target, name)) continue;
    target[name] = (...args) => {
      spy.draws++;
      if (spy.muted) args[index] = 0;
      draw.apply(target, args);
      spy.onDraw?.();
    };
  }
  return target;
}

const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (type, options) {
  const gl = getContext.call(this, type, options);
  if (gl && type.includes('webgl') && !contexts.includes(gl)) {
    contexts.push(wrapDraws(gl));
    const getExtension = gl.getExtension.bind(gl);
    gl.getExtension = (name) => wrapDraws(getExtension(name));
  }
  return gl;
};

export const engineContext = () => contexts.findLast((gl) => gl.canvas.isConnected);

export function readPixels(gl, width = 1, height = 1, x = 0, y = 0) {
  const pixels = new Uint8Array(width * height * 4),
    bound = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  if (bound) gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  if (bound) gl.bindFramebuffer(gl.FRAMEBUFFER, bound);
  return pixels;
}

const viewBytes = (data, offset = 0, length = 0) =>
  typeof data === 'number'
    ? 0
    : length
      ? length * data.BYTES_PER_ELEMENT
      : data.byteLength - offset * (data.BYTES_PER_ELEMENT ?? 1);
const UPLOAD_BYTES = {
  bufferData: (_target, data, _usage, offset, length) => viewBytes(data, offset, length),
  bufferSubData: (_target, _at, data, offset, length) => viewBytes(data, offset, length),
  texSubImage2D: (...a) =>
    a.length > 8 ? a[4] * a[5] * 4 * (a[8].BYTES_PER_ELEMENT ?? 1) : a[6].width * a[6].height * 4, // RGBA only
};

/** Wraps the upload calls for good, so it must come after the timed passes. */
export function countUploads(gl) {
  const count = { uploads: 0, bytes: 0 };
  for (const [name, bytes] of Object.entries(UPLOAD_BYTES)) {
    const upload = gl[name].bind(gl);
    gl[name] = (...args) => {
      count.uploads++;
      count.bytes += bytes(...args);
      upload(...args);
    };
  }
  return count;
}
