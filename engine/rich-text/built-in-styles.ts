import { rgb } from '../math/color.js';
import { hashNumber } from '../math/hash.js';
import { cos, sin } from '../math/trigonometry.js';
import type { SpanStyle, TextCharacter, TextEffect } from './spans.js';

const TURN = 2 * Math.PI;
/** How many characters one wave, and one cycle of the colours, is long. */
const [WAVE_LENGTH, RAINBOW_LENGTH] = [9, 14];

function wave(character: TextCharacter): void {
  const { amp = 0.15 * character.fontSize, freq = 1 } = character.params;
  character.y += amp * sin(TURN * (freq * character.time - character.index / WAVE_LENGTH));
}

/**
 * The offsets are a hash of the time and the character, so they are the same in every run. The default is over half a texel
 * of a small pixel-art font, so that rounding leaves a shake.
 */
function shake(character: TextCharacter): void {
  const { amp = 0.08 * character.fontSize, freq = 20 } = character.params;
  const hash = hashNumber(hashNumber(0, character.index), Math.floor(freq * character.time));
  character.x += amp * ((hash & 255) / 127.5 - 1);
  character.y += amp * (((hash >> 8) & 255) / 127.5 - 1);
}

function rainbow(character: TextCharacter): void {
  const hue = (character.params.freq ?? 0.5) * character.time - character.index / RAINBOW_LENGTH;
  character.color = rgb(channelAt(hue), channelAt(hue - 1 / 3), channelAt(hue - 2 / 3));
}

/** No channel falls to 0, which keeps the blue readable on a dark background. */
const channelAt = (hue: number): number => 0.68 + 0.32 * cos(TURN * hue);

function pulse(character: TextCharacter): void {
  const { amp = 0.6, freq = 1 } = character.params;
  character.opacity *= 1 - (amp * (1 - cos(TURN * freq * character.time))) / 2;
}

/** The styles that every rich text has. A node's own style of the same name adds to one of these, or overrides parts. */
export const BUILT_IN_STYLES: Readonly<Record<string, SpanStyle>> = {
  b: { bold: true },
  i: { italic: true },
  u: { underline: true },
  s: { strike: true },
  url: { underline: true },
  wave: { effect: wave },
  shake: { effect: shake },
  rainbow: { effect: rainbow },
  pulse: { effect: pulse },
};

/** The params that a built-in effect reads. A user's effect may take any. */
export function paramNamesOf(effect: TextEffect): readonly string[] | undefined {
  if (effect === rainbow) return ['freq'];
  return effect === wave || effect === shake || effect === pulse ? ['amp', 'freq'] : undefined;
}
