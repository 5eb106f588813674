import type { EngineEvent } from '../../events/event.js';
import type { KeyEvent, KeyTypedEvent } from '../../events/key-events.js';
import type { TextEditedEvent } from '../../events/ui-events.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { isShown } from '../base/node-utils.js';

export const INTERACTIVE_ROLES = [
  'button',
  'link',
  'checkbox',
  'switch',
  'radio',
  'slider',
  'textbox',
  'menuitem',
  'tab',
] as const;
export const PASSIVE_ROLES = [
  'text',
  'heading',
  'img',
  'status',
  'progressbar',
  'group',
  'menu',
  'dialog',
  'list',
  'listitem',
  'radiogroup',
  'tablist',
  'none',
] as const;

/** What a node is to its user. These are ARIA's roles, plus `text`. A node with the role `none` is left out. */
export type Role = (typeof INTERACTIVE_ROLES)[number] | (typeof PASSIVE_ROLES)[number];

/** The way that an arrow key, a pad, a stick or a swipe points. */
export type Direction = 'left' | 'right' | 'up' | 'down';

/** The state that assistive technology and tests can read. */
export interface SemanticState {
  /** It, and all within it, cannot be focused or operated. */
  readonly disabled?: boolean;
  /** For a checkbox, a switch or a radio button. */
  readonly checked?: boolean;
  /** For a tab. */
  readonly selected?: boolean;
  /** A slider's or progress bar's number, or a text box's text. */
  readonly value?: number | string;
  /** The lowest that `value` can be. */
  readonly min?: number;
  /** The highest that `value` can be. */
  readonly max?: number;
}

/** What a node means, and how keys, pads and assistive technology operate it. */
export interface Semantics extends SemanticState {
  /** `none` by default. */
  readonly role: Role;
  /** What a screen reader says, and what tests find it by. Unrelated to `node.name`. */
  readonly name: string;
  /** By default, the roles that can be operated take focus. */
  readonly focusable?: boolean;
  /** Whenever it appears, it takes focus, or else the first node within it that can. */
  readonly autoFocus?: boolean;
  /** Enter, Space or the pad's south button came up on it, or assistive technology clicked it. */
  onActivate?(): void;
  /** A direction was pressed while it had focus. Return true to use it, or false to let focus move. */
  onDirection?(direction: Direction): boolean;
  /** @internal Scrolls a descendant into sight. */
  _reveal?(node: SceneNode): void;
  /** @internal */
  readonly _editor?: Editor;
}

/** What focus and the page need of a text field. */
export interface Editor {
  /** True if the key is the field's. */
  takeKey(event: KeyEvent): boolean;
  takeText(event: KeyTypedEvent | TextEditedEvent): void;
  /** Keeps an input method's unfinished text. Phone keyboards leave each word unfinished until the next. */
  commit(): void;
  /** Makes an `<input>` edit the field. Returns a function that brings the element up to date. */
  connect(input: HTMLInputElement, send: (event: EngineEvent) => void): () => void;
}

export const semanticsByNode = /* @__PURE__ */ new WeakMap<SceneNode, Semantics>();

/** What `setSemantics`, or the widget itself, has said of a node. */
export function semanticsOf(node: SceneNode): Semantics | undefined {
  return semanticsByNode.get(node);
}

export function isDisabled(node: SceneNode): boolean {
  for (let each: SceneNode | undefined = node; each; each = each.parent) if (semanticsOf(each)?.disabled) return true;
  return false;
}

export function isFocusable(node: SceneNode): boolean {
  const semantics = semanticsOf(node);
  return semantics?.focusable ?? INTERACTIVE_ROLES.some((role) => role === semantics?.role);
}

export const isOperable = (node: SceneNode): boolean => !node._data.pausedInTree && isShown(node) && !isDisabled(node);

export const canFocus = (node: SceneNode): boolean => isFocusable(node) && isOperable(node);
