import { checkKeys, checkNonNegative, checkPositive } from '../../checks/checks.js';
import type { Color } from '../../math/color.js';
import { checkColor } from '../../math/color.js';
import { Component } from '../../scene/graph/component.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { resolveFont } from '../../text/resolve-font.js';
import type { TextStyle } from '../../text/text-style.js';
import { addComponent } from './lifecycle.js';
import { checkNode, requestFrameFor } from './node-utils.js';
import { enableSkins } from './resolve-skin.js';
import { copySkins, type Skins } from './skin.js';

/** How widgets look. Sizes are in the widget's own units. */
export interface Theme {
  /** A `Font`, a `BitmapFont` or the name of a family. */
  readonly font: NonNullable<TextStyle['font']>;
  /** The font size of ordinary text. Headings are larger. 20 by default. */
  readonly fontSize: number;
  /** The colour of text and knobs. */
  readonly text: Color;
  /** The colour of placeholders and scroll bars. */
  readonly mutedText: Color;
  /** The background of panels and dialogs. */
  readonly surface: Color;
  /** The colour of buttons and tracks. */
  readonly control: Color;
  /** The colour of outlines, and of a switch that is off. */
  readonly border: Color;
  /** The colour of primary buttons, and of whatever is on or filled. */
  readonly accent: Color;
  /** The colour of text on the accent colour. */
  readonly accentText: Color;
  /** The colour of the ring around the focused node. */
  readonly focusRing: Color;
  /** The height of a button or a field. Other widgets are sized from it. 48 by default. */
  readonly controlHeight: number;
  /** The corner radius of buttons and fields. Panels are rounder. 10 by default. */
  readonly cornerRadius: number;
  /** The gap between neighbours. Panels pad by twice this. 12 by default. */
  readonly spacing: number;
  /** Pictures for the parts of widgets. A part without one is drawn in the colours above. */
  readonly skins?: Skins;
  /**
   * The size of one pixel of a pixel-art interface. With it, sizes and positions are whole pixels, fixed lengths such
   * as a scroll bar's follow `controlHeight`, and the sizes above default to values that suit a 320x180 view.
   */
  readonly pixelSize?: number;
  /** The font size of headings. It is 1.6 times `fontSize` by default, or with `pixelSize` twice. */
  readonly headingSize?: number;
  /** The thickness of the outlines of buttons, panels and fields. 0 draws none. */
  readonly borderWidth?: number;
  /** The thickness of the ring around the focused node. 0 draws none. */
  readonly focusRingWidth?: number;
  /** The colour of a text field's caret. It is `accent` by default. */
  readonly caret?: Color;
  /** The colour behind selected text. It is a faint `accent` by default. */
  readonly selection?: Color;
}

export const DEFAULT_THEME: Theme = {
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

const SIZES = ['controlHeight', 'cornerRadius', 'spacing', 'borderWidth', 'focusRingWidth'];
const POSITIVE_SIZES = ['fontSize', 'headingSize', 'pixelSize'];
const OPTIONAL = ['skins', 'pixelSize', 'headingSize', 'borderWidth', 'focusRingWidth', 'caret', 'selection'];

/** Holds the theme that was set on its node. */
export class ThemeComponent extends Component {
  override persistent = true;
  theme = DEFAULT_THEME;
  /** The fields that `setTheme` was given. */
  given: Partial<Theme> = {};

  override onDestroy(): void {
    themeIndex.delete(this.node);
    themeChanges.count++;
  }
}

/** Finds a node's component in constant time. `getComponent` would pass each of a root's many timers. */
const themeIndex = /* @__PURE__ */ new WeakMap<SceneNode, ThemeComponent>();

/** Counts the themes set or removed on any node, so that a widget need not look its theme up on every frame. */
export const themeChanges = { count: 0 };

/** Styles the widgets in and under a node, such as a scene's root. A field that is left out has its default value. */
export function setTheme(node: SceneNode, theme: Partial<Theme>): void {
  checkNode('setTheme', node);
  checkKeys('setTheme', theme, [...Object.keys(DEFAULT_THEME), ...OPTIONAL]);
  const given = Object.entries(theme).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) checkField(key, value);
  const own: Partial<Theme> = Object.fromEntries(given);
  if (own.skins !== undefined) Object.assign(own, { skins: copySkins(own.skins) });
  enableSkins();
  const component = themeIndex.get(node) ?? addComponent(node, new ThemeComponent());
  component.given = own;
  component.theme = Object.freeze({ ...DEFAULT_THEME, ...pixelDefaultsOf(own), ...own });
  themeIndex.set(node, component);
  themeChanges.count++;
  requestFrameFor(node);
}

function checkField(key: string, value: unknown): void {
  // Labels would reject a bad font or size too, but only later, and on every frame.
  if (key === 'font') resolveFont('setTheme', value as Theme['font']);
  else if (POSITIVE_SIZES.includes(key)) checkPositive(`setTheme: ${key}`, value as number);
  else if (key !== 'skins') (SIZES.includes(key) ? checkNonNegative : checkColor)(`setTheme: ${key}`, value as number);
}

function pixelDefaultsOf({ pixelSize, font }: Partial<Theme>): Partial<Theme> {
  if (!pixelSize) return {};
  const fontSize = pixelSize * (typeof font === 'object' && 'pages' in font ? font.size : 8);
  return { fontSize, controlHeight: 16 * pixelSize, cornerRadius: 0, spacing: 4 * pixelSize };
}

/** The theme that was set on this very node, if any. */
export function ownThemeOf(node: SceneNode): Theme | undefined {
  return themeIndex.get(node)?.theme;
}

/** The theme that a node's widgets use: that of the nearest of the node and its ancestors, or else the default. */
export function themeOf(node: SceneNode): Theme {
  for (let each: SceneNode | undefined = node; each; each = each.parent) {
    const theme = ownThemeOf(each);
    if (theme) return theme;
  }
  return DEFAULT_THEME;
}
