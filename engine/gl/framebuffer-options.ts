import { checkInteger, describe, warnOfUnknownKeys, warnOnce } from '../checks/checks.js';
import type { Size } from '../math/vector.js';
import { isNeverFilterable, isNeverRenderable } from './format-support.js';
import { RawTexture } from './raw-texture.js';
import type { TargetLayout } from './render-target.js';
import { Texture, type TextureOptions } from './texture.js';
import { type FormatInfo, formatInfoOf, type TextureFormat } from './texture-formats.js';

/** A framebuffer's size in pixels, what it stores, and how its textures are sampled. */
export interface FramebufferOptions extends Size, Omit<TextureOptions, 'mipmaps'> {
  /** The format of each colour attachment, in the order of a shader's outputs. `['rgba8']` by default. */
  attachments?: readonly TextureFormat[];
  /** `true`, the default, gives depth and stencil. `'texture'` also lets shaders sample the depth. `false` gives neither. */
  depth?: boolean | 'texture';
  /** A value above 1 turns on multisampling, as far as the device allows. */
  samples?: number;
}

const KEYS = ['width', 'height', 'attachments', 'depth', 'samples', 'filter', 'wrap'];

/** Throws for options that no device supports. */
export function layoutOf(options: FramebufferOptions): TargetLayout {
  const { attachments = ['rgba8'], samples = 1 } = options;
  warnOfUnknownKeys('Framebuffer', options, KEYS);
  checkInteger('Framebuffer: samples', samples, 0);
  const depth = depthOf(options);
  if (!Array.isArray(attachments))
    throw new TypeError(`Framebuffer: attachments must be an array of formats, but got ${describe(attachments)}.`);
  if (attachments.length === 0 && depth !== 'texture')
    throw new RangeError('Framebuffer: it has no texture to draw into. List an attachment, or pass depth: "texture".');

  const formats = attachments.map((name) => formatInfoOf('Framebuffer: an attachment', name));
  for (const format of formats) {
    if (isNeverRenderable(format))
      throw new RangeError(`Framebuffer: WebGL2 cannot draw into ${format.name}. Use rgba8, rgba16f or the like.`);
    if (samples > 1 && format.scalar !== 'float') {
      throw new RangeError(
        `Framebuffer: ${format.name} holds integers, which cannot be multisampled. Give it a framebuffer without samples.`,
      );
    }
  }
  return { formats, depth, samples };
}

/** A size that has a depth of its own has always been accepted as the options, so another value only gets a warning. */
function depthOf({ depth = true }: FramebufferOptions): boolean | 'texture' {
  if (typeof depth === 'boolean' || depth === 'texture') return depth;
  warnOnce(`Framebuffer: depth must be true, false or "texture", so ${describe(depth)} is ignored.`);
  return true;
}

/** `filter` applies to the formats that can be filtered. */
export function createAttachment(size: Size, format: FormatInfo, { filter, wrap }: FramebufferOptions): Texture {
  if (format.name === 'rgba8') return new Texture(size, { filter, wrap });
  const sampling = { filter: isNeverFilterable(format) ? undefined : filter, wrap };
  return new RawTexture(size, { format: format.name as TextureFormat, ...sampling });
}

export function checkSize(call: string, width: number, height: number): Size {
  return { width: checkInteger(`${call}: width`, width, 1), height: checkInteger(`${call}: height`, height, 1) };
}
