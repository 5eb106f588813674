import type { Command } from '../../core/commands.js';
import type { EditorParts } from '../../editor.js';
import { isEnabled } from '../command-items.js';
import { isInEditor } from './shortcuts.js';
import { isTextField } from './text-fields.js';

/** Carries copied nodes to and from the system's clipboard, so that they pass between tabs and projects. */
export function connectClipboard(editor: EditorParts, root: HTMLElement, signal: AbortSignal): void {
  const { commands, workspace } = editor;
  const page = root.ownerDocument;
  /** The data of the browser's copy or cut event, while that is being handled. */
  let transfer: DataTransfer | null = null;

  workspace.clipboard.changes.add((text = '') => {
    if (transfer) transfer.setData('text/plain', text);
    // A refusal loses nothing, because the editor's own clipboard has the text.
    else navigator.clipboard?.writeText(text).catch(() => {});
  });

  function onEvent(event: ClipboardEvent): void {
    const name = event.type;
    const focused = page.activeElement;
    const isForText =
      isTextField(focused) || (name === 'copy' && focused?.closest('.hz-console') && !page.getSelection()?.isCollapsed);
    const isCovered = root.querySelector('dialog[open],.hz-menu') !== null;
    if (isForText || isCovered || !isInEditor(root, event) || !isEnabled(commands.commands.get(name))) return;
    const copied = workspace.clipboard.value;
    transfer = event.clipboardData;
    commands.execute(name, name === 'paste' ? transfer?.getData('text/plain') || undefined : undefined);
    transfer = null;
    // A copy that was refused leaves the system's clipboard as it is.
    if (name === 'paste' || workspace.clipboard.value !== copied) event.preventDefault();
  }
  for (const type of ['copy', 'cut', 'paste'] as const) page.addEventListener(type, onEvent, { signal });

  // Paste from a menu comes with no text, and must ask the browser. If that refuses, the last copy is pasted.
  const paste = commands.commands.get('paste') as Command<string | undefined>;
  async function pasteFromSystem(): Promise<void> {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    commands.execute('paste', text || workspace.clipboard.value || '');
  }
  commands.add({
    paste: { ...paste, run: (text?: string) => (text === undefined ? pasteFromSystem() : paste.run(text)) },
  });
}
