import { getContextState } from '../core/context-state.js';

/**
 * Returns `wanted`, or the device's limit if that is lower. GL is asked once for each context, and not at all for a
 * value that every WebGL2 device allows.
 * @param name The limit's `getParameter` name.
 * @param guaranteed The lowest limit that WebGL2 permits.
 */
export function clampToLimit(gl: WebGL2RenderingContext, wanted: number, name: number, guaranteed: number): number {
  if (wanted <= guaranteed) return wanted;
  const limits = (getContextState(gl).knownLimits ??= {});
  return Math.min(wanted, (limits[name] ??= gl.getParameter(name)));
}
