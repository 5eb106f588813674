import type { VNode } from 'preact';
import type { EditorParts } from '../../editor.js';
import { showShortcut } from '../keys.js';
import { Dialog } from './dialog.js';
import { MENU_TITLES, menuOf } from './menus.js';

type Line = readonly [label: string, keys: readonly string[]];

/** The keys and presses that panels handle themselves, and that are therefore not in the command table. */
const PANEL_KEYS: Readonly<Record<string, readonly Line[]>> = {
  'In the hierarchy': [
    ['Select', ['ArrowUp', 'ArrowDown']],
    ['Collapse, expand', ['ArrowLeft', 'ArrowRight']],
    ['Select a range', ['Shift+ArrowUp', 'Shift+ArrowDown']],
    ['Go without selecting', ['Mod+ArrowUp', 'Mod+ArrowDown']],
    ['Select or deselect', ['Space']],
    ['Context menu', ['Shift+F10']],
  ],
  'In the viewport': [
    ['Move by one unit', ['Arrows']],
    ['Move by the grid', ['Shift+Arrows']],
    ['Pan', ['Space+drag', 'Right drag']],
    ['Pan sideways', ['Shift+Wheel']],
    ['Zoom', ['Wheel']],
    ['Add to the selection', ['Shift+click']],
    ['Select inside a prefab', ['Alt+click']],
    ['Keep to one axis', ['Shift+drag']],
    ['Keep the proportions', ['Shift+drag']],
    ['Resize about the middle', ['Alt+drag']],
    ['Remove a point', ['Alt+click']],
    ['Switch snapping', ['Mod+drag']],
    ['Cancel a drag, deselect', ['Escape']],
  ],
  'In the properties': [
    ['Apply, drop typed text', ['Enter', 'Escape']],
    ['Step a number', ['ArrowUp', 'ArrowDown']],
    ['Take a larger step', ['Shift+Arrows']],
    ['Take a smaller step', ['Alt+Arrows']],
  ],
  'In the assets': [
    ['Select', ['Arrows']],
    ['Add, or show the frames', ['Enter']],
    ['Open a scene', ['Shift+Enter']],
    ['Back from an atlas', ['Backspace', 'Escape']],
  ],
};

/** Lists every shortcut, by menu. */
export function ShortcutsDialog({ editor, onClose }: { editor: EditorParts; onClose: () => void }): VNode {
  const linesOf = (title: string): Line[] =>
    menuOf(editor, title)
      .flat()
      .map((name) => editor.commands.commands.get(name))
      .flatMap((command) => (command?.label && command.keys?.length ? [[command.label, command.keys] as const] : []));
  const sections = [...MENU_TITLES.map((title) => [title, linesOf(title)] as const), ...Object.entries(PANEL_KEYS)];
  return (
    <Dialog title="Keyboard shortcuts" class="hz-shortcuts" onCancel={onClose}>
      <div class="hz-shortcut-columns">
        {sections.map(([title, lines]) => (
          <div key={title} hidden={lines.length === 0}>
            <h3>{title}</h3>
            <dl>
              {lines.map(([label, keys]) => (
                <div key={label}>
                  <dt>{label.replace('…', '')}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{showShortcut(key)}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
      <div class="hz-dialog-buttons">
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
