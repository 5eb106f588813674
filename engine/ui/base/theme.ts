import { checkKeys, checkNonNegative } from '../../checks/checks.js';
import type { Color } from '../../math/color.js';
import { checkColor } from '../../math/color.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { FullStyle, type TextStyle } from '../../text/text-style.js';
import { checkNode } from './node-utils.js';

/** How widgets look. Sizes are in the widget's own units. */
export interface Theme {
  /** A `Font`, a `BitmapFont` or the name of a family. */
  readonly font: NonNullable<TextStyle['font']>;
  /** The em of ordinary text. Headings are larger. */
  readonly fontSize: number;
  /** Text and knobs. */
  readonly text: Color;
  /** Placeholders and scroll bars. */
  readonly mutedText: Color;
  /** Panels and dialogs. */
  readonly surface: Color;
  /** Buttons and tracks. */
  readonly control: Color;
  /** Outlines, and a switch that is off. */
  readonly border: Color;
  /** Primary buttons, and whatever is on or filled. */
  readonly accent: Color;
  /** Text on the accent colour. */
  readonly accentText: Color;
  /** The ring around the node that has focus. */
  readonly focusRing: Color;
  /** The height of a button or a field. Other widgets are sized from it. */
  readonly controlHeight: number;
  /** That of buttons and fields. Panels are rounder. */
  readonly cornerRadius: number;
  /** The gap between neighbours. Panels pad by twice this. */
  readonly spacing: number;
}

const DEFAULT_THEME: Theme = {
  font: 'system-ui, sans-serif',
  fontSize: 20,
  text: 0xf2f4f8,
  mutedText: 0x9aa5b8,
  surface: 0x1b2232,
  control: 0x303c55,
  border: 0x46536e,
  accent: 0xffb454,
  accentText: 0x221503,
  focusRing: 0x8fd3ff,
  controlHeight: 48,
  cornerRadius: 10,
  spacing: 12,
};

const SIZES = ['controlHeight', 'cornerRadius', 'spacing'];
/** The themes that were set, by the node that each was set on. */
export const themes = /* @__PURE__ */ new WeakMap<SceneNode, Theme>();

/** Styles the widgets in and under a node, such as a scene's root. What is left out has its default. */
export function setTheme(node: SceneNode, theme: Partial<Theme>): void {
  checkNode('setTheme', node);
  checkKeys('setTheme', theme, Object.keys(DEFAULT_THEME));
  const given = Object.entries(theme).filter(([, value]) => value !== undefined);
  for (const [key, value] of given)
    if (!(key === 'font' || key === 'fontSize'))
      (SIZES.includes(key) ? checkNonNegative : checkColor)(`setTheme: ${key}`, value as number);
  const full = { ...DEFAULT_THEME, ...Object.fromEntries(given) };
  checkTextStyle(full);
  themes.set(node, Object.freeze(full));
  node._data.context?.requestFrame();
}

/** Labels would refuse a bad font or size too, but only on each later frame. */
function checkTextStyle({ font, fontSize }: Theme): FullStyle {
  return new FullStyle('setTheme', { font, fontSize });
}

/** The theme that a node's widgets use: the nearest one that was set, or the default. */
export function themeOf(node: SceneNode): Theme {
  for (let each: SceneNode | undefined = node; each; each = each.parent) {
    const theme = themes.get(each);
    if (theme) return theme;
  }
  return DEFAULT_THEME;
}
