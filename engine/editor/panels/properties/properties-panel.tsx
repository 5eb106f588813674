import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { EditorParts } from '../../editor.js';
import type { SceneDocument } from '../../model/scene-document.js';
import { useObservable, useRefresh, useSubscription } from '../hooks.js';
import { createHost } from './field-host.js';
import { Field } from './fields/field.js';
import { FieldHostContext } from './fields/field-props.js';
import { AnyField } from './fields/members.js';
import { NodeProperties } from './node-properties.js';
import { SceneSettings } from './scene-settings.js';
import { SectionContext } from './section.js';

/** The properties of the selected nodes, or else the scene's settings. */
export function PropertiesPanel({ editor }: { editor: EditorParts }): JSX.Element {
  const document = useObservable(editor.document);
  const isReadOnly = useObservable(editor.mode) !== 'editing';
  const [areOpen] = useState(() => new Map<string, boolean>());
  if (!document) return <p class="hz-empty">No scene is open.</p>;
  return (
    <SectionContext.Provider value={{ isReadOnly, areOpen }}>
      <AnyField.Provider value={Field}>
        {isReadOnly && <p class="hz-read-only">Stop the game to edit.</p>}
        <DocumentProperties editor={editor} document={document} />
      </AnyField.Provider>
    </SectionContext.Provider>
  );
}

function DocumentProperties({ editor, document }: { editor: EditorParts; document: SceneDocument }): JSX.Element {
  const { selection, tree } = document;
  const host = useMemo(() => createHost(editor, document), [editor, document]);
  useLayoutEffect(() => host.watch(), [host]);
  const refresh = useRefresh();
  const refreshIfSelected = (ids: ReadonlySet<string>): void => {
    if (selection.ids.some((id) => ids.has(id))) refresh();
  };
  // A reference shows the name of a node that is not selected, so every change counts.
  useSubscription(document.changes);
  useSubscription(selection.changes);
  useSubscription(editor.viewport.problems.changes, refreshIfSelected);
  useSubscription(editor.viewport.nodeChanges, refreshIfSelected);
  const nodes = selection.ids.flatMap((id) => tree.node(id) ?? []);
  // Each selection gets fields of its own, so that typed text can reach only the nodes that it was typed for.
  return (
    <div class="hz-properties">
      <FieldHostContext.Provider key={selection.ids} value={host}>
        {nodes.length > 0 ? <NodeProperties host={host} nodes={nodes} /> : <SceneSettings host={host} />}
      </FieldHostContext.Provider>
    </div>
  );
}
