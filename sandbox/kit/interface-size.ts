import { clamp, type Size, type Theme } from 'hazel-web';
import { font } from './font.js';

/** How much to enlarge the interface. The scale is 1 on a phone, and never less, so that no target is under 44 px. */
export function interfaceScale({ width, height }: Size): number {
  return clamp(Math.min(width, height) / 480, 1, 1.75);
}

/** The controls have height to spare, because a wide dialog shrinks a little on the narrowest phones. */
export function gameTheme(scale = 1): Partial<Theme> {
  return {
    font,
    fontSize: 19 * scale,
    headingSize: 26 * scale,
    controlHeight: 52 * scale,
    cornerRadius: 13 * scale,
    spacing: 10 * scale,
  };
}
