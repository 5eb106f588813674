import { DEPTH_FORMAT, type FormatInfo, formatInfoOf, type TextureFormat } from './texture-formats.js';

// Asking for an extension also turns it on, and a restored context starts with all of them off. So no answer is kept.

/** Whether a `Framebuffer` in this context can have an attachment of this format. A lost context has no float formats. */
export function canRenderTo(gl: WebGL2RenderingContext, format: TextureFormat): boolean {
  return isRenderable(gl, formatInfoOf('canRenderTo: format', format));
}

export function isRenderable(gl: WebGL2RenderingContext, format: FormatInfo): boolean {
  if (isNeverRenderable(format)) return false;
  if (format.Array !== Float32Array || gl.getExtension('EXT_color_buffer_float')) return true;
  return format.name.endsWith('16f') && !!gl.getExtension('EXT_color_buffer_half_float');
}

/** Whether WebGL2 lets no device draw into the format. */
export function isNeverRenderable({ name, channels }: FormatInfo): boolean {
  return name.endsWith('snorm') || (channels === 3 && name !== 'rgb8' && name !== 'r11f_g11f_b10f');
}

export function isFloat32({ name }: FormatInfo): boolean {
  return name.endsWith('32f');
}

/** Whether WebGL2 lets no device sample the format with the `linear` filter. */
export function isNeverFilterable(format: FormatInfo): boolean {
  return format.scalar !== 'float' || format === DEPTH_FORMAT;
}

export function isFilterable(gl: WebGL2RenderingContext, format: FormatInfo): boolean {
  return isFloat32(format) ? !!gl.getExtension('OES_texture_float_linear') : !isNeverFilterable(format);
}

/** Whether a draw into the format may have blending on. An integer format allows that, and ignores the blending. */
export function allowsBlending(gl: WebGL2RenderingContext, format: FormatInfo): boolean {
  return !isFloat32(format) || !!gl.getExtension('EXT_float_blend');
}
