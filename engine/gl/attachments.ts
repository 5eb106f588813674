import { checkInteger, describe } from '../checks/checks.js';
import { clearTarget, resetPackState } from '../core/gl-state.js';
import type { RectLike } from '../math/rect.js';
import { elementsOf, type FormatInfo, type TexelArray, transferOf } from './texture-formats.js';

// These functions clear and read one colour attachment of the bound framebuffer.

/** Returns the format of the attachment, or throws if there is no such attachment. */
export function formatAt(call: string, formats: readonly FormatInfo[], attachment: number): FormatInfo {
  const format = formats[checkInteger(`${call}: attachment`, attachment, 0)];
  if (format) return format;
  const names = formats.map(({ name }, index) => `${index} (${name})`).join(', ') || 'no colour attachment';
  throw new RangeError(`${call}: there is no attachment ${attachment}. The framebuffer has ${names}.`);
}

/** Returns four channels to clear to. Throws for a value that the format cannot hold. */
export function toClearValue(call: string, format: FormatInfo, value: number | ArrayLike<number>): number[] {
  const { name, channels, scalar } = format;
  const values = typeof value === 'number' ? new Array<number>(channels).fill(value) : Array.from(value ?? []);
  if (values.length !== channels) {
    const given = values.length > 0 ? `an array of ${values.length}` : describe(value);
    throw new TypeError(`${call}: ${name} takes a number or an array of ${channels}, but got ${given}.`);
  }
  const [min, max] = rangeOf(format);
  for (const each of values) {
    if (typeof each === 'number' && each >= min && each <= max && (scalar === 'float' || Number.isInteger(each)))
      continue;
    const kind = scalar === 'float' ? 'numbers' : 'whole numbers';
    throw new RangeError(
      `${call}: the channels of ${name} are ${kind} from ${min} to ${max}, but got ${describe(each)}.`,
    );
  }
  return [...values, 0, 0, 0].slice(0, 4);
}

function rangeOf({ scalar, Array }: FormatInfo): [min: number, max: number] {
  if (scalar === 'float') return Array === Float32Array ? [-Infinity, Infinity] : [0, 1];
  const max = -1 >>> (32 - 8 * Array.BYTES_PER_ELEMENT);
  return scalar === 'uint' ? [0, max] : [-(max + 1) / 2, (max - 1) / 2];
}

/** The attachment must be among the draw buffers, and the colour mask must be on. */
export function clearColorBuffer(
  gl: WebGL2RenderingContext,
  attachment: number,
  { scalar }: FormatInfo,
  channels: number[],
): void {
  if (scalar === 'int') gl.clearBufferiv(gl.COLOR, attachment, channels);
  else if (scalar === 'uint') gl.clearBufferuiv(gl.COLOR, attachment, channels);
  else gl.clearBufferfv(gl.COLOR, attachment, channels);
}

/** Clears the first attachment to the colour unless it holds integers, `count - 1` more to 0, and any depth and stencil. */
export function clearAll(
  gl: WebGL2RenderingContext,
  formats: readonly FormatInfo[],
  color: number[],
  count = formats.length,
): void {
  gl.colorMask(true, true, true, true);
  gl.depthMask(true);
  gl.stencilMask(0xff);
  // This way also clears the attachments that a user has added, and leaves the colour set for their own `gl.clear`.
  if (formats.length === 1 && formats[0].scalar === 'float')
    return clearTarget(gl, color[0], color[1], color[2], color[3]);
  for (const [index, format] of formats.slice(0, count).entries())
    clearColorBuffer(gl, index, format, index === 0 && format.scalar === 'float' ? color : [0, 0, 0, 0]);
  gl.clearDepth(1);
  gl.clearStencil(0);
  gl.clear(gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
}

/** Returns the area's texels, laid out as a `RawTexture` of the format takes them. */
export function readColorBuffer(
  gl: WebGL2RenderingContext,
  attachment: number,
  format: FormatInfo,
  { x, y, width, height }: Readonly<RectLike>,
): TexelArray {
  // The only reads that every device allows have four channels, and 32 bits for each integer.
  const integers = format.scalar === 'int' ? Int32Array : Uint32Array;
  const wide = { ...format, channels: 4, Array: format.scalar === 'float' ? format.Array : integers };
  const read = new wide.Array(width * height * elementsOf(wide));
  resetPackState(gl);
  gl.readBuffer(gl.COLOR_ATTACHMENT0 + attachment);
  gl.readPixels(x, y, width, height, ...transferOf(gl, wide), read);
  gl.readBuffer(gl.COLOR_ATTACHMENT0);

  const { channels } = format;
  if (channels === 4 && wide.Array === format.Array) return read;
  const texels = new format.Array(width * height * channels);
  for (let at = 0; at < texels.length; at++) texels[at] = read[Math.floor(at / channels) * 4 + (at % channels)];
  return texels;
}

/** Returns a number for each channel of one texel. */
export function channelsOf({ isPacked }: FormatInfo, texel: TexelArray): number[] {
  return isPacked ? [0, 10, 20, 30].map((shift) => (texel[0] >>> shift) & 1023) : Array.from(texel);
}
