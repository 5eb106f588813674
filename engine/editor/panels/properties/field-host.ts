import { isKindOf } from '../../../schema/define-schema.js';
import type { EditorParts } from '../../editor.js';
import { labelOf, subtreeOf } from '../../model/queries.js';
import type { SceneDocument } from '../../model/scene-document.js';
import { assetHostOf } from './asset-host.js';
import type { FieldHost } from './fields/field-props.js';

/** Connects the fields to one document. */
export interface DocumentHost extends FieldHost {
  readonly editor: EditorParts;
  readonly document: SceneDocument;
  /** Asks for a command on behalf of a field. Unlike other requests, it leaves edits in progress as they are. */
  execute(name: string, value?: unknown): void;
  /** Completes the edits in progress whenever something else is about to happen, until the result is called. */
  watch(): () => void;
}

export function createHost(editor: EditorParts, document: SceneDocument): DocumentHost {
  const { commands, schemas, workspace } = editor;
  const { tree } = document;
  const unfinished: FieldHost['unfinished'] = new Set();
  let isOwnRequest = false;

  const execute = (name: string, value?: unknown): void => {
    if (editor.document.value !== document) return;
    isOwnRequest = true;
    try {
      commands.execute(name, value);
    } finally {
      isOwnRequest = false;
    }
  };
  const finish = (pressed?: EventTarget | null): void => {
    if (!isOwnRequest) for (const each of unfinished) each(pressed);
  };

  return {
    editor,
    document,
    schemas,
    unfinished,
    execute,
    assets: assetHostOf(editor, document),
    beginGroup: (label) => execute('beginGroup', label),
    endGroup: () => execute('endGroup'),
    cancelGroup: () => execute('cancelGroup'),
    warn: (message) => editor.log.add('warning', message),
    nameOf(id) {
      const [owner, node] = [tree.ownerOf(id), tree.node(id)];
      return owner ? `${labelOf(owner)}: ${tree.item(id)?.type}` : node && labelOf(node);
    },
    targetsOf: (kind, nodeIds = subtreeOf(document, document.rootId)) =>
      nodeIds.flatMap((id) => {
        const [node, parent] = [tree.node(id), tree.node(tree.parentOf(id) ?? '')];
        if (!node) return [];
        const fitting = [node, ...node.components].filter(({ type }) => {
          const schema = schemas.byType.get(type);
          return schema && isKindOf(schema.class, kind);
        });
        const place = parent && parent.id !== document.rootId ? ` in ${labelOf(parent)}` : '';
        return fitting.map((item) => ({ label: labelOf(node), detail: item.type + place, value: item.id }));
      }),
    watch() {
      const listeners = new AbortController();
      const options = { capture: true, signal: listeners.signal };
      // The viewport's tools edit the document directly, and a press on the canvas need not move the focus.
      addEventListener('pointerdown', ({ target }) => finish(target), options);
      for (const type of ['beforeunload', 'pagehide']) addEventListener(type, () => finish(), options);
      const stops = [
        () => listeners.abort(),
        commands.requests.add(() => finish()),
        // A scene with no edits is replaced when its file changes.
        workspace.fileChanges.add(
          (paths) => paths.includes(workspace.path.value as string) && !document.isInGroup && finish(),
        ),
      ];
      return () => stops.forEach((stop) => stop());
    },
  };
}
