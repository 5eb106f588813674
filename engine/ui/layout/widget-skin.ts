import { checkKeys } from '../../checks/checks.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { checkNode } from '../base/node-utils.js';
import { type ResolvedSkin, resolveSkin, type SkinState } from '../base/resolve-skin.js';
import { checkPart, type SkinPart } from '../base/skin.js';
import { themeOf } from '../base/theme.js';
import { Widget, widgetStateOf } from './widget.js';

/**
 * The skin that a node's theme has for a part, or undefined if it has none. A widget's skin is in the widget's present
 * state. Call it in `measure`, `arrange` and `onDraw`, which run again when that state changes.
 * @param state Replaces parts of the widget's state, or adds `checked`.
 */
export function skinOf(node: SceneNode, part: SkinPart, state: Readonly<SkinState> = {}): ResolvedSkin | undefined {
  checkNode('skinOf', node);
  checkPart('skinOf', part);
  checkKeys('skinOf', state, ['disabled', 'pressed', 'hover', 'focused', 'checked']);
  const theme = themeOf(node);
  if (!theme.skins) return undefined;
  if (!(node instanceof Widget)) return resolveSkin(theme, part, state);
  const { isDisabled, isPressed, isHovered } = widgetStateOf(node);
  const own = { disabled: isDisabled, pressed: isPressed, hover: isHovered, focused: node.isFocused };
  return resolveSkin(theme, part, { ...own, ...state });
}
