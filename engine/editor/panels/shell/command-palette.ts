import type { EditorParts } from '../../editor.js';
import { commandItems } from '../command-items.js';
import { openMenu } from '../popup-menu.js';
import { MENU_TITLES, menuOf } from './menus.js';

/** In CSS pixels. */
const WIDTH = 460;

/** Opens a searchable list of all the menus' commands, under the middle of the top bar. */
export function openCommandPalette(editor: EditorParts, topBar: HTMLElement): void {
  const { left, width, bottom } = topBar.getBoundingClientRect();
  openMenu({
    label: 'Commands',
    search: 'Search commands',
    items: MENU_TITLES.flatMap((group) =>
      commandItems(editor, menuOf(editor, group)).map((item) => ({ ...item, group })),
    ),
    from: topBar,
    at: { x: left + (width - WIDTH) / 2, y: bottom + 8 },
    width: WIDTH,
  });
}
