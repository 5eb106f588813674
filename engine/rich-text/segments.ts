import { checkFinite } from '../checks/checks.js';
import { type Color, checkColor, mixColors } from '../math/color.js';
import type { Rect } from '../math/rect.js';
import { clamp } from '../math/scalar.js';
import { snapIndent } from '../text/text-layout.js';
import type { Link, RunStyle } from './flat-text.js';
import type { Piece, RichLayout, RichLine, SetRun } from './rich-layout.js';
import type { TextCharacter } from './spans.js';

/** How much of white is mixed into a highlighted link that has no hover colour. */
const HOVER_LIGHTNESS = 0.45;

/** All that decides how a layout is drawn at one moment. */
export interface TextState {
  readonly layout: RichLayout;
  /** The rectangle that the lines are aligned in, from its top. */
  readonly box: Rect;
  readonly linkColor: Color;
  /** A whole number of characters. */
  readonly revealedCount: number;
  /** The effects' time in seconds. Undefined turns them off. */
  readonly time: number | undefined;
  isHighlighted(link: Link): boolean;
}

/** Neighbouring pieces that are drawn alike. A piece with an effect is a segment of its own. */
export interface Segment {
  readonly run: SetRun;
  readonly pieces: Piece[];
  /** Where the segment's line starts, in the node's space. */
  readonly left: number;
  readonly baseline: number;
  /** How far along the line the segment reaches: to the next piece, so that underlines meet. */
  end: number;
  readonly isUnderlined: boolean;
  /** What effects may change. */
  x: number;
  y: number;
  color: Color;
  opacity: number;
}

/** Where a line starts, in the node's space. */
export const leftOf = ({ width, alignment, font }: RichLine, box: Rect): number =>
  box.x + snapIndent((box.width - width) * alignment, font.face, font.scale);

/** Returns what shows of some lines. */
export function segmentsOf(lines: readonly RichLine[], state: TextState): Segment[] {
  const { box, revealedCount, time } = state;
  const segments: Segment[] = [];
  for (const line of lines) {
    let segment: Segment | undefined;
    for (const [index, piece] of line.pieces.entries()) {
      if (piece.revealedAt > revealedCount) {
        segment = undefined;
        continue;
      }
      const { run } = piece;
      const hasEffects = time !== undefined && run.style.effects.length > 0;
      if (segment?.run !== run || hasEffects) {
        const { color, isUnderlined } = paintOf(run.style, state);
        const [left, baseline] = [leftOf(line, box), box.top - line.baseline];
        segment = { run, pieces: [], left, baseline, end: 0, isUnderlined, x: 0, y: 0, color, opacity: 1 };
        segments.push(segment);
      }
      segment.pieces.push(piece);
      segment.end = line.pieces[index + 1]?.pen ?? line.width;
      if (hasEffects) applyEffects(segment, time, state.layout);
    }
  }
  return segments;
}

function paintOf(style: RunStyle, state: TextState): Pick<Segment, 'color' | 'isUnderlined'> {
  const { link, hover, underline = false, color = link ? state.linkColor : state.layout.style.color } = style;
  if (!link || !state.isHighlighted(link)) return { color, isUnderlined: underline };
  return {
    color: hover?.color ?? mixColors(color, 0xffffff, HOVER_LIGHTNESS),
    isUnderlined: hover?.underline ?? underline,
  };
}

const character = { index: 0, time: 0.5, fontSize: 0.5, params: {}, x: 0.5, y: 0.5, color: 0, opacity: 0.5 };

function applyEffects(segment: Segment, time: number, { flat }: RichLayout): void {
  const { style, font } = segment.run;
  character.x = character.y = 0;
  character.color = segment.color;
  character.opacity = 1;
  for (const { effect, params, start } of style.effects) {
    character.index = Math.max(0, segment.pieces[0].character - flat.charactersBefore[start]);
    character.time = time;
    character.fontSize = font.fontSize;
    character.params = params;
    effect(character satisfies TextCharacter);
  }
  segment.x = checkFinite("RichText: an effect's x", character.x);
  segment.y = checkFinite("RichText: an effect's y", character.y);
  segment.color = checkColor("RichText: an effect's color", character.color);
  segment.opacity = clamp(checkFinite("RichText: an effect's opacity", character.opacity), 0, 1);
}
