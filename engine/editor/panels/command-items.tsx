// Commands as buttons and as menu items.

import type { ComponentChildren, VNode } from 'preact';
import type { Command } from '../core/commands.js';
import type { EditorParts } from '../editor.js';
import { Icon, type IconName } from './icons.js';
import { showShortcut } from './keys.js';
import type { MenuItem } from './menu-list.js';

export const isEnabled = (command: Command | undefined): boolean =>
  command !== undefined && command.isEnabled?.() !== false;

/** A command's label. Undo and Redo also name their step. */
function labelOf(editor: EditorParts, name: string): string {
  const label = editor.commands.commands.get(name)?.label ?? name;
  const step = name === 'undo' || name === 'redo' ? editor.document.value?.history[name].at(-1) : undefined;
  return step ? `${label}: ${step.label}` : label;
}

/** The menu items of some groups of commands. Names that no command has are left out. */
export function commandItems(editor: EditorParts, groups: readonly (readonly string[])[]): MenuItem[] {
  return groups.flatMap((names, index) =>
    names.flatMap((name) => {
      const command = editor.commands.commands.get(name);
      if (!command) return [];
      return {
        label: labelOf(editor, name),
        detail: command.keys?.[0] && showShortcut(command.keys[0]),
        group: String(index),
        isDisabled: !isEnabled(command),
        isChecked: command.isChecked?.(),
        run: () => editor.commands.execute(name),
      };
    }),
  );
}

interface CommandButtonProps {
  readonly editor: EditorParts;
  readonly name: string;
  readonly icon: IconName;
  readonly class?: string;
  /** Text beside the icon, which then is the button's name. */
  readonly children?: ComponentChildren;
}

/** A button for a command. It keeps the focus when its command becomes disabled. Its parent must render it again. */
export function CommandButton({ editor, name, icon, class: className, children }: CommandButtonProps): VNode {
  const command = editor.commands.commands.get(name);
  const shortcut = command?.keys?.[0] ? ` (${showShortcut(command.keys[0])})` : '';
  return (
    <button
      type="button"
      class={className ?? (children ? undefined : 'hz-icon-button')}
      title={labelOf(editor, name) + shortcut}
      aria-label={children ? undefined : (command?.label ?? name)}
      aria-disabled={!isEnabled(command)}
      aria-pressed={command?.isChecked?.()}
      onClick={() => editor.commands.execute(name)}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}
