import { describe } from '../../checks/checks.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { Column, type LayoutOptions } from '../layout/layouts.js';
import { Button, type ButtonOptions } from './button.js';

/** One choice of a `Menu`: its text, and the options of the `Button` that shows it. */
export interface MenuItem extends ButtonOptions {
  /** The text that the button shows. */
  text: string;
}

/** A column of choices. It takes focus when it appears, and focus wraps from the last choice to the first. */
export class Menu extends Column {
  /**
   * @param accessibleName What the menu is for. The name is not shown.
   * @param items The options of a button for each choice, or a `Button` of your own.
   */
  constructor(accessibleName: string, items: readonly MenuItem[], options?: LayoutOptions) {
    super([], { autoFocus: true, ...options });
    if (!Array.isArray(items)) throw new TypeError(`Menu: expected an array of items, but got ${describe(items)}.`);
    this.accessibleName = accessibleName;
    mergeSemantics(this, { role: 'menu' });
    for (const item of items) this.addItem(item);
  }

  /** Adds a choice at the end, and returns its button. The item may be a `Button` of your own. */
  addItem(item: MenuItem): Button {
    const button = this.addChild(item instanceof Button ? item : buttonFor(item));
    mergeSemantics(button, { role: 'menuitem' });
    return button;
  }
}

function buttonFor(item: MenuItem): Button {
  if (typeof item !== 'object' || item === null || item instanceof SceneNode)
    throw new TypeError(
      `Menu: an item must be a Button or options such as { text: 'Play' }, but got ${describe(item)}. Add any other node with addChild.`,
    );
  const { text, ...options } = item;
  return new Button(text, options);
}
