import type { EngineEvent } from '../../events/event.js';
import type { KeyEvent, KeyTypedEvent } from '../../events/key-events.js';
import type { TextEditedEvent } from '../../events/ui-events.js';
import type { Component } from '../../scene/graph/component.js';
import { childAt } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { isPausedInTree, isShown } from '../base/node-utils.js';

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
  'option',
  'combobox',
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
  'tabpanel',
  'listbox',
  'tooltip',
  'none',
] as const;

/** What a node is to its user. These are ARIA's roles, plus `text`. A node with the role `none` is left out. */
export type Role = (typeof INTERACTIVE_ROLES)[number] | (typeof PASSIVE_ROLES)[number];

/** The direction of an arrow key, a d-pad, a stick or a swipe. */
export type Direction = 'left' | 'right' | 'up' | 'down';

/** A key that moves focus through a list by a page, or to an end. */
export type JumpKey = 'PageUp' | 'PageDown' | 'Home' | 'End';

/** Which way each of a pad's shoulder buttons steps through a row of things. */
export const BUMPER_STEPS: Partial<Record<string, number>> = { PadLeftBumper: -1, PadRightBumper: 1 };

/** The state that assistive technology and tests can read. */
export interface SemanticState {
  /** When true, neither the node nor its descendants can be focused or operated. */
  readonly disabled?: boolean;
  /** Whether a checkbox, a switch or a radio button is on. */
  readonly checked?: boolean;
  /** Whether a tab or an option is the current one. */
  readonly selected?: boolean;
  /** Whether the list or panel that the node opens is open. */
  readonly expanded?: boolean;
  /** What a screen reader says after the name, such as a tooltip's text. */
  readonly description?: string;
  /** A slider's or progress bar's number, or a text box's text. */
  readonly value?: number | string;
  /** The lowest that `value` can be. */
  readonly min?: number;
  /** The highest that `value` can be. */
  readonly max?: number;
  /** An item's place in its list, from 1. It is needed when only some of the items are nodes. */
  readonly positionInSet?: number;
  /** How many items that list has. */
  readonly setSize?: number;
}

/** What a node means, and how keys, pads and assistive technology operate it. */
export interface Semantics extends SemanticState {
  /** The node's role. It is `none` by default. */
  readonly role: Role;
  /** The name that a screen reader says and that tests look for. It is unrelated to `node.name`. */
  readonly name: string;
  /** Whether the node can take focus. By default, a node with an interactive role can. */
  readonly focusable?: boolean;
  /** Whenever the node appears, it or its first focusable descendant takes focus. */
  readonly autoFocus?: boolean;
  /** Called when Enter, Space or the pad's south button is released on the node, or assistive technology clicks it. */
  onActivate?(): void;
  /** Called when a direction is pressed while the node has focus. Return true to use it, or false to let focus move. */
  onDirection?(direction: Direction): boolean;
  /** @internal Scrolls a descendant into sight. */
  _reveal?(node: SceneNode): void;
  /** @internal Focus is about to move on from a descendant. A list makes the row that it would move to. */
  _prepareMove?(from: SceneNode, move: Direction | 'next' | 'previous'): void;
  /** @internal Focus is about to enter at a descendant. A list returns a node in sight if that one is not. */
  _redirectEntry?(node: SceneNode): SceneNode | undefined;
  /** @internal Defined for a list. `from` has focus, and is the list or a descendant. */
  _jump?(from: SceneNode, key: JumpKey): void;
  /** @internal In the tree, the node follows its parent as a sibling, since a control may not contain another. */
  readonly _isBesideParent?: boolean;
  /**
   * @internal Among the node's descendants, focus moves to a box straight ahead before one that only touches a corner.
   * Elsewhere the two tie, which recordings depend on.
   */
  readonly _isGrid?: boolean;
  /** @internal Defined for a text field. */
  readonly _editor?: Editor;
}

/** What focus and the page need of a text field. */
export interface Editor {
  /** The kind of element that edits the field in a browser. */
  readonly tag: 'input' | 'textarea';
  /** Returns true if the field uses the key. */
  takeKey(event: KeyEvent): boolean;
  takeText(event: KeyTypedEvent | TextEditedEvent): void;
  /** Accepts an input method's composition. A phone keyboard composes each word until the next begins. */
  commit(): void;
  /** Shows or hides the caret and the selection, as focus and the blink now require. */
  showCaret(): void;
  /** Makes such an element edit the field. Returns a function that brings the element up to date. */
  connect(input: HTMLInputElement | HTMLTextAreaElement, send: (event: EngineEvent) => void): () => void;
}

/** Finds a node's component in constant time. `getComponent` would pass each of a root's many timers. */
export const semanticsIndex = /* @__PURE__ */ new WeakMap<SceneNode, Component & { readonly semantics: Semantics }>();

/** A node's semantics, as given by `setSemantics` or by the widget itself. */
export function semanticsOf(node: SceneNode): Semantics | undefined {
  return semanticsIndex.get(node)?.semantics;
}

/** Whether the node or an ancestor is disabled. */
export function isDisabled(node: SceneNode): boolean {
  for (let each: SceneNode | undefined = node; each; each = each.parent) if (semanticsOf(each)?.disabled) return true;
  return false;
}

export function isFocusable(node: SceneNode): boolean {
  const semantics = semanticsOf(node);
  return semantics?.focusable ?? INTERACTIVE_ROLES.some((role) => role === semantics?.role);
}

/** Whether the node is a scroll view. */
export const scrolls = (node: SceneNode): boolean => semanticsOf(node)?._reveal !== undefined;

export const isOperable = (node: SceneNode): boolean => !isPausedInTree(node) && isShown(node) && !isDisabled(node);

export const canFocus = (node: SceneNode): boolean => isFocusable(node) && isOperable(node);

/** The first node in or under `top` that can take focus, in reading order. */
export function firstFocusable(top: SceneNode): SceneNode | undefined {
  if (canFocus(top)) return top;
  for (let index = 0, child = childAt(top, 0); child; child = childAt(top, ++index)) {
    const found = firstFocusable(child);
    if (found) return found;
  }
  return undefined;
}
