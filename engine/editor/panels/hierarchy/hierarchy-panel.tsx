import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Command } from '../../core/commands.js';
import type { EditorParts } from '../../editor.js';
import { subtreeOf } from '../../model/queries.js';
import { CommandButton } from '../command-items.js';
import { useObservable, useRefresh } from '../hooks.js';
import { hasMod } from '../keys.js';
import { openAddMenu } from './add-menu.js';
import { Tree } from './tree.js';
import { TreeRows } from './tree-rows.js';
import { TreeState } from './tree-state.js';

/** The tree of the open scene, with its search field. It adds the commands that need the panel. */
export function HierarchyPanel({ editor, bringForward }: { editor: EditorParts; bringForward: () => void }): VNode {
  const document = useObservable(editor.document);
  useObservable(editor.mode);
  const refresh = useRefresh();
  const search = useRef<HTMLInputElement>(null);
  const tree = useRef<HTMLDivElement>(null);
  /** Each file keeps its expansion when it is opened again. */
  const expansions = useMemo(() => new Map<string, Map<string, boolean>>(), []);
  const state = useMemo(() => {
    if (search.current) search.current.value = '';
    if (!document) return undefined;
    const rows = new TreeRows(document, expansions.get(document.url));
    expansions.set(document.url, rows.expansion);
    return new TreeState(editor, rows);
  }, [document]);

  const field = (): HTMLInputElement => search.current as HTMLInputElement;
  function setQuery(query: string): void {
    if (field().value !== query) field().value = query;
    state?.list.search(query);
    tree.current?.scrollTo(0, 0);
    if (query === '') state?.followSelection();
    else state?.update();
  }

  useLayoutEffect(() => {
    const current = state as TreeState;
    const hasScene = (): boolean => state !== undefined;
    const isEditing = (): boolean => hasScene() && editor.mode.value === 'editing';
    const lastSelected = (): string | undefined => (isEditing() ? document?.selection.ids.at(-1) : undefined);
    const command = (label: string, keys: string[], isEnabled: () => unknown, run: () => void): Command => ({
      label,
      keys,
      isEnabled: () => Boolean(isEnabled()),
      run() {
        bringForward();
        run();
      },
    });
    const addUnder = (parent = current.document.rootId): void =>
      openAddMenu(editor, parent, field().previousElementSibling as HTMLElement, () => {
        if (field().value !== '') setQuery('');
        if (field().parentElement?.contains(window.document.activeElement)) tree.current?.focus();
      });
    const descendants = (): string[] => subtreeOf(current.document, current.document.rootId).slice(1);
    editor.commands.add({
      chooseNode: command('Add node…', ['A'], isEditing, () => addUnder(document?.tree.parentOf(lastSelected() ?? ''))),
      chooseChild: command('Add child…', ['Shift+A'], lastSelected, () => addUnder(lastSelected())),
      rename: command('Rename', ['F2'], lastSelected, () => {
        current.rename(lastSelected());
        if (current.list.indexOf(lastSelected()) < 0) setQuery('');
      }),
      findNode: command('Find node', ['Mod+F'], hasScene, () => {
        field().focus();
        field().select();
      }),
      expandAll: command('Expand all nodes', [], hasScene, () =>
        current.setExpanded([current.document.rootId, ...descendants()], true),
      ),
      collapseAll: command('Collapse all nodes', [], hasScene, () => current.setExpanded(descendants(), false)),
    });
    refresh();
  }, [state]);

  /** Enter and the down arrow go to the first node that was found. Escape ends the search. */
  function onSearchKey(event: KeyboardEvent): void {
    if (!state || event.isComposing || hasMod(event) || !/^(Enter|ArrowDown|Escape)$/.test(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') setQuery('');
    else
      state.goTo(
        state.list.rows.findIndex(({ id }) => state.list.isFound(id)),
        'only',
      );
    tree.current?.focus();
  }

  return (
    <>
      <div class="hz-toolbar">
        <CommandButton editor={editor} name="chooseNode" icon="add" />
        <input
          ref={search}
          type="search"
          aria-label="Search nodes"
          placeholder="Search by name or type"
          spellcheck={false}
          disabled={!state}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          onKeyDown={onSearchKey}
        />
      </div>
      {state ? <Tree editor={editor} state={state} element={tree} /> : <p class="hz-empty">No scene is open.</p>}
    </>
  );
}
