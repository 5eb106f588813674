import { type AssetSchema, isAmong } from '../../../schema/asset-schema.js';
import type { AssetLink } from '../../../schema/json.js';
import type { EditorParts } from '../../editor.js';
import type { SceneDocument } from '../../model/scene-document.js';
import type { AssetFile } from '../../workspace/asset-catalog.js';
import { type AssetChoice, urlOfLink } from '../../workspace/asset-linker.js';
import { fileNameOf, folderOf, pathOfUrl } from '../../workspace/project-paths.js';
import { readAssetDrag } from '../asset-drag.js';
import { Thumbnail } from '../assets/thumbnail.js';
import type { AssetHost, AssetProperty, Option } from './fields/field-props.js';

/** Offers the project's files to the asset fields of one document. */
export function assetHostOf(editor: EditorParts, document: SceneDocument): AssetHost {
  const { catalog, linker, files } = editor;
  const schemaFor = (file: AssetFile | undefined, property: AssetProperty): AssetSchema | undefined =>
    file?.schemas.find((schema) => isAmong(schema, property.schemas));

  async function optionsOf(file: AssetFile, property: AssetProperty): Promise<Option<() => AssetLink>[]> {
    const [{ path }, schema] = [file, schemaFor(file, property)];
    if (!schema) return [];
    const optionOf = (choice: AssetChoice): Option<() => AssetLink> => ({
      label: choice.frame ?? fileNameOf(path),
      detail: choice.frame === undefined ? folderOf(path).slice(0, -1) : fileNameOf(path),
      picture: () => <Thumbnail editor={editor} {...choice} />,
      value: () => linker.linkTo(document, choice, schema),
    });
    if (!(property.takesFrames && schema.frames)) return [optionOf({ path })];
    return (await catalog.framesOf(file)).map((frame) => optionOf({ path, frame }));
  }

  return {
    async optionsFor(property) {
      const all = await catalog.findAll();
      return (await Promise.all(all.map((file) => optionsOf(file, property)))).flat();
    },
    linkOfDrop(data, property) {
      const choice = readAssetDrag(data);
      const schema = choice && schemaFor(catalog.get(choice.path), property);
      if (!schema) return undefined;
      if (!(property.takesFrames && schema.frames)) return linker.linkTo(document, { path: choice.path }, schema);
      return choice.frame === undefined ? undefined : linker.linkTo(document, choice, schema);
    },
    pictureOf(link) {
      const path = pathOfUrl(files.url, urlOfLink(document, link) ?? '');
      const frame = typeof link.frame === 'string' ? link.frame : undefined;
      return path !== undefined && <Thumbnail {...{ editor, path, frame }} />;
    },
    rememberOptions: (link) => linker.remember(document, link),
  };
}
