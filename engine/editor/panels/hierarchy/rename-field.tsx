import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ExpandedNode } from '../../../scene-files/scene-data.js';
import type { EditorParts } from '../../editor.js';
import { labelOf } from '../../model/queries.js';
import type { TreeState } from './tree-state.js';

/** Edits a node's name in its row. Enter and leaving the field keep the new name, and Escape drops it. */
export function RenameField({
  editor,
  state,
  node,
}: {
  editor: EditorParts;
  state: TreeState;
  node: ExpandedNode;
}): VNode {
  const ref = useRef<HTMLInputElement>(null);
  /** The field drops line breaks, so only a change from what it first showed counts as a new name. */
  const firstText = useRef('');
  useLayoutEffect(() => {
    const field = ref.current as HTMLInputElement;
    field.value = typeof node.properties.name === 'string' ? node.properties.name : '';
    firstText.current = field.value;
    field.focus({ preventScroll: true });
    field.select();
    const unsubscribe = editor.commands.requests.add((name) => name === 'closePage' && finish(field, true, null));
    // An undo may take the node away, and a redo must not bring the field back.
    return () => {
      unsubscribe();
      if (state.renamedId === node.id) state.rename(undefined);
    };
  }, []);

  function finish(field: HTMLInputElement, keepsName: boolean, nextFocus: EventTarget | null): void {
    if (state.renamedId !== node.id) return;
    state.rename(undefined);
    if (keepsName && field.value !== firstText.current && state.document === editor.document.value)
      editor.commands.execute('setProperties', { label: 'Rename', changes: [[node.id, { name: field.value }]] });
    if (!nextFocus) field.closest<HTMLElement>('[role=tree]')?.focus({ preventScroll: true });
  }

  const keepFromRow = (event: Event): void => event.stopPropagation();
  return (
    <input
      ref={ref}
      aria-label="Node name"
      placeholder={labelOf({ ...node, properties: {} })}
      spellcheck={false}
      autocomplete="off"
      onClick={keepFromRow}
      onDblClick={keepFromRow}
      onContextMenu={keepFromRow}
      onBlur={({ currentTarget, relatedTarget }) => finish(currentTarget, true, relatedTarget)}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
        event.preventDefault();
        finish(event.currentTarget, event.key === 'Enter', null);
      }}
    />
  );
}
