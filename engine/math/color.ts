import { throwInvalidNumber } from '../checks/checks.js';
import { clamp, lerp } from './scalar.js';

/** A colour as `0xrrggbb`. Opacity is always a separate value. */
export type Color = number;

export const isColor = (value: number): boolean => value === (value & 0xffffff);

export function checkColor(what: string, color: Color): Color {
  return isColor(color) ? color : throwInvalidNumber(what, 'a colour from 0x000000 to 0xffffff', color);
}

/** Makes a colour from channels in the range 0 to 1. */
export function rgb(red: number, green: number, blue: number): Color {
  return (toByte(red) << 16) | (toByte(green) << 8) | toByte(blue);
}

/** Blends each channel from `from` (at 0) to `to` (at 1). */
export function mixColors(from: Color, to: Color, amount: number): Color {
  return rgb(
    lerp(redOf(from), redOf(to), amount),
    lerp(greenOf(from), greenOf(to), amount),
    lerp(blueOf(from), blueOf(to), amount),
  );
}

export function multiplyColors(first: Color, second: Color): Color {
  if (first === 0xffffff) return second;
  return rgb(redOf(first) * redOf(second), greenOf(first) * greenOf(second), blueOf(first) * blueOf(second));
}

/** Packs a colour and an opacity into `0xaarrggbb`, the signed 32-bit integer that the shaders unpack. */
export function packColor(color: Color, opacity: number): number {
  return (color & 0xffffff) | (opacity >= 1 ? 255 << 24 : opacity > 0 ? (opacity * 255 + 0.5) << 24 : 0);
}

export const redOf = (color: Color): number => ((color >> 16) & 255) / 255;
export const greenOf = (color: Color): number => ((color >> 8) & 255) / 255;
export const blueOf = (color: Color): number => (color & 255) / 255;

const toByte = (channel: number): number => Math.round(clamp(channel, 0, 1) * 255);
