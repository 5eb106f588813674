import type { EngineEvent } from '../../events/event.js';
import type { Rect } from '../../math/rect.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SemanticNode } from '../focus/semantic-tree.js';
import { isFocusable, semanticsOf } from '../focus/semantics.js';

/** Roles whose name is their content. */
const SPOKEN_AS_TEXT = /^(text|heading|status|listitem|tooltip)$/;
const CHECKABLE = /^(checkbox|switch|radio)$/;

const STATES = [
  'role',
  'name',
  'disabled',
  'checked',
  'selected',
  'expanded',
  'description',
  'value',
  'min',
  'max',
  'positionInSet',
  'setSize',
] as const;
const SIDES = ['left', 'top', 'width', 'height'] as const;

/** The invisible element that represents one node to assistive technology. Names reach it only as attributes and text nodes. */
export class AccessibilityProxy {
  readonly element: HTMLElement;
  readonly #text: Text | undefined;
  readonly #updateInput: (() => void) | undefined;
  #entry: SemanticNode | undefined;
  #isFocusable = false;
  /** Left, top, width and height, in whole CSS pixels. */
  readonly #place = [Number.NaN, Number.NaN, Number.NaN, Number.NaN];

  constructor(node: SceneNode, document: Document, send: (event: EngineEvent) => void) {
    const editor = semanticsOf(node)?._editor;
    this.element = document.createElement(editor?.tag ?? 'div');
    // Below 16px, iOS zooms the page to a focused field.
    this.element.style.cssText =
      'all:unset;display:block;position:absolute;box-sizing:border-box;font-size:16px;white-space:pre;caret-color:transparent';
    this.#updateInput = editor?.connect(this.element as HTMLInputElement, send);
    if (!editor) this.#text = this.element.appendChild(document.createTextNode(''));
  }

  get isInput(): boolean {
    return this.#updateInput !== undefined;
  }

  update(entry: SemanticNode): void {
    const canFocus = isFocusable(entry.node);
    const before = this.#entry;
    const isSame = canFocus === this.#isFocusable && before && STATES.every((key) => before[key] === entry[key]);
    this.#entry = entry;
    this.#isFocusable = canFocus;
    // A dialog's element also says whether its scene is modal.
    if (!isSame || entry.role === 'dialog') this.#describe(entry);
    this.#updateInput?.();
  }

  /** @param box In CSS pixels, from the top left of the element that holds it. */
  place(box: Rect): void {
    [box.x, box.y, box.width, box.height].forEach((exact, index) => {
      const pixels = Math.round(exact);
      if (pixels !== this.#place[index]) this.element.style[SIDES[index]] = `${pixels}px`;
      this.#place[index] = pixels;
    });
  }

  #describe(entry: SemanticNode): void {
    const { node, role, name, disabled, checked, selected, value, min, max } = entry;
    const { element } = this;
    const isText = SPOKEN_AS_TEXT.test(role);
    const attributes = {
      role: role === 'text' || this.isInput ? undefined : role,
      tabindex: this.#isFocusable ? -1 : undefined,
      'aria-label': isText ? undefined : name || undefined,
      'aria-disabled': (disabled && !isText) || undefined,
      'aria-checked': CHECKABLE.test(role) ? (checked ?? false) : undefined,
      'aria-selected': selected,
      'aria-expanded': entry.expanded ?? (role === 'combobox' ? false : undefined),
      'aria-description': entry.description || undefined,
      'aria-valuenow': typeof value === 'number' ? value : undefined,
      'aria-valuemin': min,
      'aria-valuemax': max,
      'aria-posinset': entry.positionInSet,
      'aria-setsize': entry.setSize,
      'aria-modal': (role === 'dialog' && node.scene?.modal) || undefined,
      'aria-level': role === 'heading' ? 2 : undefined,
      readonly: (this.isInput && disabled) || undefined,
    };
    for (const [attribute, wanted] of Object.entries(attributes)) {
      if (wanted === undefined) element.removeAttribute(attribute);
      else if (element.getAttribute(attribute) !== String(wanted)) element.setAttribute(attribute, String(wanted));
    }
    const text = isText ? name : typeof value === 'string' ? value : '';
    if (this.#text && this.#text.data !== text) this.#text.data = text;
  }
}
