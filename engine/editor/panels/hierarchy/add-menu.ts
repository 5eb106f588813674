import { nodeSchema } from '../../../schema/node-schema.js';
import type { Schema } from '../../../schema/schema.js';
import { isBuiltIn } from '../../core/built-in-kinds.js';
import type { EditorParts } from '../../editor.js';
import { checkedNode, labelOf } from '../../model/queries.js';
import type { SceneDocument } from '../../model/scene-document.js';
import { positionIn } from '../../workspace/add-asset.js';
import { openMenu } from '../popup-menu.js';
import { firstValuesOf, iconOf, isLight, isWidget } from './node-kinds.js';

const GROUPS = ['This project', 'Nodes', 'Lights', 'Widgets'];

/** Bases that only a subclass makes useful. A project may list one because its own schemas extend it. */
const BASES = ['DrawableNode', 'DrawNode', 'Widget'];

/** Offers every kind of node and light, and adds the chosen one as the last child of `parent`. `onAdd` runs just before. */
export function openAddMenu(editor: EditorParts, parent: string, from: HTMLElement, onAdd: () => void): void {
  const document = editor.document.value as SceneDocument;
  const groupOf = (schema: Schema): number => (!isBuiltIn(schema) ? 0 : isLight(schema) ? 2 : isWidget(schema) ? 3 : 1);
  const schemas = [...editor.schemas.byType.values()]
    .filter((schema) => (schema.role === 'node' && !BASES.includes(schema.type)) || isLight(schema))
    .sort(
      (a, b) =>
        groupOf(a) - groupOf(b) ||
        Number(b.type === 'Node') - Number(a.type === 'Node') ||
        a.type.localeCompare(b.type),
    );

  function add(schema: Schema): void {
    if (editor.document.value !== document) return;
    onAdd();
    if (!isLight(schema)) return addNode(schema);
    // A light is a component, so it comes on a plain node.
    editor.commands.execute('beginGroup', 'Add light');
    addNode(nodeSchema, schema.type);
    editor.commands.execute('addComponent', { type: schema.type });
    editor.commands.execute('endGroup');
  }

  function addNode(schema: Schema, name = schema.type): void {
    const properties = {
      name: unusedName(document, name),
      ...positionIn(document, parent, editor.viewport.center),
      ...firstValuesOf(schema),
    };
    const kept = Object.entries(properties).filter(([key]) => key in schema.properties);
    editor.commands.execute('addNode', { type: schema.type, parent, properties: Object.fromEntries(kept) });
  }

  openMenu({
    label: 'Kinds of node',
    search: parent === document.rootId ? 'Add a node' : `Add a node to ${labelOf(checkedNode(document, parent))}`,
    from,
    items: schemas.map((schema) => ({
      label: schema.type,
      icon: iconOf(schema),
      group: GROUPS[groupOf(schema)],
      run: () => add(schema),
    })),
  });
}

/** The type, with a number if another node has that name. Code finds nodes by their names in the whole file. */
function unusedName(document: SceneDocument, type: string): string {
  const names = new Set(document.records.data.nodes.map(({ properties }) => properties.name));
  let name = type;
  for (let number = 2; names.has(name); number++) name = `${type}${number}`;
  return name;
}
