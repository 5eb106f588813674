import { builtInSchemas } from '../../built-in-schemas/all.js';
import { physicsSchemas } from '../../physics/index.js';
import { isAssetLink, isJsonObject, type Json } from '../../schema/json.js';
import { nodeSchema } from '../../schema/node-schema.js';
import type { SchemaList } from '../../schema/schema.js';
import { SchemaSet } from '../../schema/schema-set.js';
import { checkedNode, subtreeOf } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { EditorContext } from './editor-context.js';

type AnySchema = SchemaList[number];

/** What the editor knows without being told. */
export const BUILT_IN_SCHEMAS: SchemaList = [nodeSchema, ...builtInSchemas, ...physicsSchemas];

export const isBuiltIn = (schema: AnySchema): boolean => BUILT_IN_SCHEMAS.includes(schema);

/**
 * Warns of the built-in kinds that a scene uses and the project's `schemas` lack: Play loads them, and the game does
 * not. A list with no built-in kind at all is not the game's whole list, so it gives no warning.
 */
export function warnOfUnlistedKinds({ project, schemas, log }: EditorContext, document: SceneDocument): void {
  const listed = project.schemas ?? [];
  if (!listed.some(isBuiltIn)) return;
  const used = usedSchemasOf(document, schemas).filter(isBuiltIn);
  const { byType } = new SchemaSet('Editor', listed);
  const kinds = used.filter(({ role, type }) => role !== 'asset' && !byType.has(type));
  // A kind brings the asset schemas that its properties name.
  const { assets } = new SchemaSet('Editor', [...listed, ...kinds]);
  const missing = [...kinds, ...used.filter(({ role, type }) => role === 'asset' && !assets.has(type))];
  const lists = [[builtInSchemas, 'hazel-web'] as const, [physicsSchemas, 'hazel-web/physics'] as const].flatMap(
    ([all, module]) => {
      const names = missing.filter((schema) => all.includes(schema)).map(exportNameOf);
      return names.length > 0 ? `${names.sort().join(', ')} from ${module}` : [];
    },
  );
  if (lists.length > 0)
    log.add('warning', `Outside the editor, this scene will not load until "schemas" lists ${lists.join(', and ')}.`);
}

const exportNameOf = ({ type, role }: AnySchema): string =>
  `${type[0].toLowerCase()}${type.slice(1)}${role === 'asset' ? 'Asset' : ''}Schema`;

/** The schemas of a scene's nodes, components, objects and assets, with those in its prefab instances. */
function usedSchemasOf(document: SceneDocument, { byType, assets }: SchemaSet): AnySchema[] {
  const used = new Set<AnySchema | undefined>();
  const visit = (json: Json): void => {
    if (typeof json !== 'object' || json === null) return;
    if (isAssetLink(json)) used.add(assets.get(json.$asset));
    else if (isJsonObject(json)) used.add(byType.get(json.$type as string));
    Object.values(json).forEach(visit);
  };
  visit(document.records.settings);
  for (const node of subtreeOf(document, document.rootId).map((id) => checkedNode(document, id)))
    for (const { type, properties } of [node, ...node.components]) {
      used.add(byType.get(type));
      visit(properties);
    }
  return [...used].filter((schema) => schema !== undefined);
}
