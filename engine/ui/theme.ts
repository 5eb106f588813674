import { checkKeys, checkNonNegative } from '../math/checks.js';
import type { Color } from '../math/color.js';
import { checkColor } from '../math/color.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { TextStyle } from '../text/text-style.js';
import { checkNode } from './nodes.js';

/** How widgets look. Sizes are in the widget's own units. */
export interface Theme {
  readonly font: NonNullable<TextStyle['font']>;
  readonly fontSize: number;
  readonly text: Color;
  /** Placeholders and scroll bars. */
  readonly mutedText: Color;
  /** Panels and dialogs. */
  readonly surface: Color;
  /** Buttons and tracks. */
  readonly control: Color;
  readonly border: Color;
  /** Primary buttons, and whatever is on or filled. */
  readonly accent: Color;
  readonly accentText: Color;
  readonly focusRing: Color;
  readonly controlHeight: number;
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

const SIZES = ['fontSize', 'controlHeight', 'cornerRadius', 'spacing'];
const themes = /* @__PURE__ */ new WeakMap<SceneNode, Theme>();

/** Styles the widgets in and under a node, such as a scene's root. What is left out has its default. */
export function setTheme(node: SceneNode, theme: Partial<Theme>): void {
  checkNode('setTheme', node);
  checkKeys('setTheme', theme, Object.keys(DEFAULT_THEME));
  for (const [key, value] of Object.entries(theme))
    if (key !== 'font') (SIZES.includes(key) ? checkNonNegative : checkColor)(`setTheme: ${key}`, value as number);
  themes.set(node, { ...DEFAULT_THEME, ...theme });
  node._data.stage?.wake();
}

/** The theme that a node's widgets use: the nearest one that was set, or the default. */
export function themeOf(node: SceneNode): Theme {
  for (let each: SceneNode | undefined = node; each; each = each.parent) {
    const theme = themes.get(each);
    if (theme) return theme;
  }
  return DEFAULT_THEME;
}
