import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { EditorParts } from '../../editor.js';
import { commandItems } from '../command-items.js';
import { useSubscription } from '../hooks.js';
import { hasMod } from '../keys.js';
import { openMenu } from '../popup-menu.js';
import { scrollToRow, WindowedList } from '../windowed-list.js';
import { ICON_LEFT, INDENT } from './drop-place.js';
import { TreeDrag } from './tree-drag.js';
import { handleTreeKey } from './tree-keys.js';
import { elementIdOf, TreeRow } from './tree-row.js';
import { ROW_HEIGHT } from './tree-rows.js';
import type { TreeState } from './tree-state.js';

const CONTEXT_MENU = [
  ['chooseChild', 'rename'],
  ['cut', 'copy', 'paste', 'duplicate', 'delete'],
  ['toggleHidden', 'toggleLocked'],
  ['makePrefab', 'openPrefab', 'revertPrefab', 'unpackPrefab'],
];
const EMPTY_SPACE_MENU = [
  ['chooseNode', 'paste'],
  ['expandAll', 'collapseAll'],
];

interface TreeProps {
  readonly editor: EditorParts;
  readonly state: TreeState;
  readonly element: RefObject<HTMLDivElement | null>;
}

/** The scene's nodes as an ARIA tree. Only the rows in sight exist, and the focus stays on the tree itself. */
export function Tree({ editor, state, element }: TreeProps): VNode {
  const { document, list, cursor, cursorRow } = state;
  const drag = useMemo(() => new TreeDrag(editor, state), [state]);
  const tree = (): HTMLDivElement => element.current as HTMLDivElement;

  useSubscription(state.changes);
  useSubscription(document.hidden.changes);
  useSubscription(document.locked.changes);
  useSubscription(editor.viewport.problems.changes);
  useSubscription(document.selection.changes, () => state.followSelection());
  useSubscription(document.changes, (change) => {
    list.onChange(change);
    // The selection may have moved into a collapsed node, or out of sight.
    if (change.parents.size > 0) state.followSelection();
    else state.update();
  });
  useLayoutEffect(() => () => drag.end(), [drag]);
  useLayoutEffect(() => {
    if (state.wantsScroll) scrollToRow(tree(), cursor, ROW_HEIGHT);
    state.wantsScroll = false;
  });

  /** `index` is that of the row that the menu is for, or -1 for the space under the rows. */
  function openContextMenu(index: number, at: { x: number; y: number }): void {
    if (index < 0) editor.commands.execute('selectNone');
    else state.goTo(index, document.selection.has(list.rows[index].id) ? 'none' : 'only');
    const items = commandItems(editor, index < 0 ? EMPTY_SPACE_MENU : CONTEXT_MENU);
    openMenu({ label: 'Node', items, from: tree(), at });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== tree()) return;
    const { key } = event;
    if (key === 'ContextMenu' || (key === 'F10' && event.shiftKey)) {
      scrollToRow(tree(), cursor, ROW_HEIGHT);
      const { left, top } = tree().getBoundingClientRect();
      openContextMenu(cursor, { x: left + 60, y: top + (cursor + 1) * ROW_HEIGHT - tree().scrollTop });
    } else if (key === 'Escape') editor.commands.execute('selectNone');
    else if (key === 'Enter' && !hasMod(event)) {
      state.goTo(cursor, 'only');
      editor.commands.execute('rename');
    } else if (!handleTreeKey(state, event, Math.max(1, Math.floor(tree().clientHeight / ROW_HEIGHT) - 1))) return;
    event.preventDefault();
  }

  const indexAt = ({ target }: Event): number =>
    Number((target as Element).closest<HTMLElement>('[role=treeitem]')?.dataset.index ?? -1);
  const line = drag.target?.line;
  return (
    <>
      {list.rows.length === 0 && <p class="hz-empty">No node matches.</p>}
      <WindowedList
        listRef={element}
        class={line ? 'hz-tree hz-has-drop-line' : 'hz-tree'}
        role="tree"
        aria-label="Nodes"
        aria-multiselectable
        aria-activedescendant={cursorRow && elementIdOf(cursorRow.id)}
        tabIndex={0}
        count={list.rows.length}
        rowHeight={ROW_HEIGHT}
        keptIndex={cursor}
        renderRow={(index, placement) => (
          <TreeRow
            key={list.rows[index].id}
            {...{ editor, state, drag, index, placement }}
            isCursor={index === cursor}
          />
        )}
        onKeyDown={onKeyDown}
        onClick={({ target, offsetX }) => {
          const isInEmptySpace = target === tree() && offsetX < tree().clientWidth;
          if (isInEmptySpace) editor.commands.execute('selectNone');
        }}
        onContextMenu={(event) => {
          event.preventDefault();
          openContextMenu(indexAt(event), { x: event.clientX, y: event.clientY });
        }}
        onDragEnter={(event) => drag.over(event, tree())}
        onDragOver={(event) => drag.over(event, tree())}
        onDragLeave={({ relatedTarget }) => tree().contains(relatedTarget as Node) || drag.leave()}
        onDrop={(event) => drag.drop(event)}
        onDragEnd={() => drag.end()}
      >
        {line && (
          <div
            class="hz-drop-line"
            style={`top:${line.index * ROW_HEIGHT}px;left:${ICON_LEFT + line.depth * INDENT}px`}
          />
        )}
      </WindowedList>
    </>
  );
}
