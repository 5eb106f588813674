import { semanticsOf } from '../../../ui/focus/semantics.js';
import { mergeSemantics } from '../../../ui/focus/set-semantics.js';
import { type Button } from '../../../ui/widgets/button.js';

type ButtonRole = 'button' | 'menuitem';

/** The buttons whose role a file has given. A menu leaves them as they are. */
const withOwnRole = /* @__PURE__ */ new WeakSet<Button>();

const usualRoleOf = ({ parent }: Button): ButtonRole =>
  parent && semanticsOf(parent)?.role === 'menu' ? 'menuitem' : 'button';

/** A button's role, or undefined if that follows from its parent, or is one that `setSemantics` has given. */
export function buttonRoleOf(button: Button): ButtonRole | undefined {
  const role = semanticsOf(button)?.role;
  return role !== usualRoleOf(button) && (role === 'button' || role === 'menuitem') ? role : undefined;
}

export function setButtonRole(button: Button, role: ButtonRole | undefined): void {
  withOwnRole[role ? 'add' : 'delete'](button);
  mergeSemantics(button, { role: role ?? usualRoleOf(button) });
}

export function makeMenuItem(button: Button): void {
  if (!withOwnRole.has(button)) mergeSemantics(button, { role: 'menuitem' });
}
