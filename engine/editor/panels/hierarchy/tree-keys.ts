import { hasMod } from '../keys.js';
import type { TreeState } from './tree-state.js';

/** Moves the cursor, selects, expands or collapses for a key. Returns false for a key that is not the tree's. */
export function handleTreeKey(state: TreeState, event: KeyboardEvent, rowsInPage: number): boolean {
  const { cursor, cursorRow: row, list, document } = state;
  if (!row || event.altKey) return false;
  const { key } = event;
  const selecting = event.shiftKey ? 'range' : hasMod(event) ? 'none' : 'only';
  const target = {
    ArrowUp: cursor - 1,
    ArrowDown: cursor + 1,
    PageUp: cursor - rowsInPage,
    PageDown: cursor + rowsInPage,
    Home: 0,
    End: list.rows.length,
  }[key];
  if (target !== undefined) state.goTo(target, selecting);
  else if (key === ' ') state.goTo(cursor, event.shiftKey ? 'range' : 'toggle');
  else if (key === 'ArrowRight') {
    if (row.isExpanded) state.goTo(cursor + 1, selecting);
    else if (row.isExpanded === false) state.setExpanded([row.id], true);
  } else if (key === 'ArrowLeft') {
    if (row.isExpanded) state.setExpanded([row.id], false);
    else state.goTo(list.indexOf(document.tree.parentOf(row.id)), selecting);
  } else return false;
  return true;
}
