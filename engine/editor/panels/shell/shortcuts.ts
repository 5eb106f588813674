import type { EditorParts } from '../../editor.js';
import { isEnabled } from '../command-items.js';
import { hasMod, isMac, matchesShortcut } from '../keys.js';
import { isTextField, PendingTyping } from './text-fields.js';

/** These run from the browser's own events, which alone may use the system's clipboard without asking. */
const CLIPBOARD_COMMANDS = /^(copy|cut|paste)$/;
/** The commands that run again while their key is held. */
const REPEATING_COMMANDS = /^(undo|redo|step|moveUp|moveDown|zoom(In|Out)|rotate(Left|Right)|scale(Up|Down))$/;
/** The commands that a game with the focus does not keep for itself. */
const COMMANDS_OVER_GAME = /^(play|pause|step|stop|save|nextPanel|previousPanel|showCommands)$/;
/** The keys that edit text even with Mod. */
const CARET_KEYS = /^(Arrow|Home|End|Backspace|Delete)/;
/** The keys that operate a control. */
const CONTROL_KEYS = /^(Arrow|Page|Home|End|Enter|Tab| )/;

/** Whether an event of the page is the editor's. With the focus nowhere, it is. */
export const isInEditor = (root: HTMLElement, { target }: Event): boolean =>
  target === root.ownerDocument.body || root.contains(target as Node);

/** Runs the commands' `keys`. Panels and the editor's layers get a key first, and keep it by preventing its default. */
export function watchShortcuts(editor: EditorParts, root: HTMLElement, signal: AbortSignal): void {
  const { commands } = editor;
  const typing = new PendingTyping(root, signal);

  /** Whether the element with the focus needs a command's key for itself. */
  function keepsKey(target: HTMLElement, event: KeyboardEvent, name: string): boolean {
    // On a Mac, Alt with a letter or a digit types a character.
    const isAltKey = event.altKey && !isMac() && /^(Key|Digit)/.test(event.code);
    const isCommandKey = hasMod(event) || isAltKey || /^F\d/.test(event.key);
    if (target.closest('.hz-play-host')) return !(isCommandKey && COMMANDS_OVER_GAME.test(name));
    if (isTextField(target)) {
      if (name === 'undo') return typing.isChanged;
      if (name === 'redo') return typing.hasTyped;
      return !isCommandKey || name === 'selectAll' || CARET_KEYS.test(event.key);
    }
    if (target.matches('select')) return !isCommandKey;
    return CONTROL_KEYS.test(event.key) && !isCommandKey && !event.altKey && !target.matches('body,canvas');
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A browser's autofill sends key events with no key.
    if (!event.key || event.defaultPrevented || event.isComposing || !isInEditor(root, event)) return;
    const target = event.target as HTMLElement;
    const names = [...commands.commands]
      .filter(([, { keys }]) => keys?.some((shortcut) => matchesShortcut(event, shortcut)))
      .map(([name]) => name)
      .filter((name) => !CLIPBOARD_COMMANDS.test(name) && !keepsKey(target, event, name));
    if (names.length === 0) return;
    const isCovered = root.querySelector('dialog[open],.hz-menu') !== null;
    if (isCovered && !hasMod(event)) return;
    // Even a command that cannot run now keeps the browser from saving, printing or bookmarking the page.
    event.preventDefault();
    if (isCovered) return;
    typing.commit();
    const name = names.find((each) => isEnabled(commands.commands.get(each)));
    if (name && (!event.repeat || REPEATING_COMMANDS.test(name))) commands.execute(name);
  }

  // The editor's window has added its listener to the same target earlier, so its layers come first.
  window.addEventListener('keydown', onKeyDown, { signal });
}
