import { mixColors } from '../../math/color.js';
import type { Insets } from '../../math/rect.js';
import type { Graphics } from '../../renderer/graphics.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { Label } from '../../scene/nodes/label.js';
import type { ColorNode } from '../../scene/nodes/sprite.js';
import type { ResolvedSkin } from '../base/resolve-skin.js';
import { type Theme, themeOf } from '../base/theme.js';
import { themeLength } from '../base/theme-lengths.js';
import { type Widget, widgetStateOf } from '../layout/widget.js';
import { skinOf } from '../layout/widget-skin.js';
import { drawBorder, drawBox, styleLabel, styleLabelOn } from '../widgets/widget-drawing.js';
import type { TextState } from './text-buffer.js';

/** What a field is to show. */
export interface FieldDisplay {
  readonly theme: Theme;
  readonly skin: ResolvedSkin | undefined;
  /** The field's content opacity. */
  readonly opacity: number;
  readonly state: TextState;
  /** What to show in place of an empty text. */
  readonly placeholder: string;
  readonly isEditing: boolean;
  readonly showsCaret: boolean;
}

const CARET_WIDTH = 2;
const SELECTION_OPACITY = 0.35;

/** A field is never pressed, and shows no hover while it is edited. */
export function fieldSkinOf(field: Widget): ResolvedSkin | undefined {
  if (!themeOf(field).skins) return undefined;
  return skinOf(field, 'textField', { pressed: false, hover: widgetStateOf(field).isHovered && !field.isFocused });
}

export function drawField(graphics: Graphics, field: Widget): void {
  const [theme, box, skin] = [themeOf(field), localBoundsOf(field), fieldSkinOf(field)];
  if (skin) return skin.draw(graphics, box);
  const style = { cornerRadius: theme.cornerRadius, opacity: widgetStateOf(field).contentOpacity };
  drawBox(graphics, box, mixColors(theme.surface, 0x000000, 0.25), style);
  drawBorder(graphics, box, field.isFocused ? theme.accent : theme.border, theme, style, 1.5);
}

/** The space around a field's text. Without a skin's padding, `vertical` lies above and below. */
export function fieldPaddingOf({ spacing }: Theme, skin: ResolvedSkin | undefined, vertical: number): Readonly<Insets> {
  return skin?.padding ?? { left: spacing, right: spacing, top: vertical, bottom: vertical };
}

export const caretWidthOf = (theme: Theme): number => themeLength(theme, CARET_WIDTH);

/** Styles a label that holds the field's text, or its placeholder. */
export function styleFieldLabel(label: Label, { theme, skin, opacity, state }: FieldDisplay): void {
  if (state.text) styleLabelOn(skin, label, theme, theme.text, opacity);
  else styleLabel(label, theme, theme.mutedText, opacity);
}

export function styleCaret(caret: ColorNode, { theme, showsCaret }: FieldDisplay): void {
  Object.assign(caret, { width: caretWidthOf(theme), color: theme.caret ?? theme.accent, opacity: showsCaret ? 1 : 0 });
}

export function styleSelection(selection: ColorNode, { selection: color, accent }: Theme): void {
  Object.assign(selection, { color: color ?? accent, opacity: color === undefined ? SELECTION_OPACITY : 1 });
}
