import { resolveUrl } from '../../formats/common/paths.js';
import { relativeAddress } from '../../scene-files/addresses.js';
import { jsonOptionsOf } from '../../schema/asset-links.js';
import type { AssetSchema } from '../../schema/asset-schema.js';
import { type AssetLink, isAssetLink, type JsonObject, mapLinks } from '../../schema/json.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { Workspace } from './workspace.js';

/** A file of the project, or one frame of it. */
export interface AssetChoice {
  readonly path: string;
  readonly frame?: string;
}

/** Makes the links to the project's files. A file keeps its options, so that it looks the same everywhere and loads once. */
export class AssetLinker {
  readonly #workspace: Workspace;
  /** The options that the user has last chosen, by `keyOf`. */
  readonly #chosen = new Map<string, JsonObject>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** The options are the user's last choice for the file, or else those of the scene's first link to it. */
  linkTo(document: SceneDocument, { path, frame }: AssetChoice, schema: AssetSchema): AssetLink {
    const link = { $asset: schema.type, address: relativeAddress(document.url, this.#workspace.urlOf(path)) };
    const key = keyOf(document, link);
    return { ...link, ...(frame !== undefined && { frame }), ...(this.#chosen.get(key) ?? optionsIn(document, key)) };
  }

  /** Call it when the user has changed the options of a link. */
  remember(document: SceneDocument, link: AssetLink): void {
    this.#chosen.set(keyOf(document, link), jsonOptionsOf(link));
  }
}

/** The absolute URL of a link's file, or undefined if its address is not valid. */
export function urlOfLink(document: SceneDocument, { address }: AssetLink): string | undefined {
  try {
    return resolveUrl(document.url, address);
  } catch {
    return undefined;
  }
}

const keyOf = (document: SceneDocument, link: AssetLink): string => `${link.$asset} ${urlOfLink(document, link)}`;

/** It walks the scene as far as the first link to the file. */
function optionsIn(document: SceneDocument, key: string): JsonObject {
  let found: AssetLink | undefined;
  for (const stack = [document.rootId]; stack.length > 0 && !found; ) {
    const id = stack.pop() as string;
    const node = document.tree.node(id);
    for (const item of node ? [node, ...node.components] : [])
      mapLinks(item.properties, (link) => {
        if (isAssetLink(link) && keyOf(document, link) === key) found ??= link;
        return link;
      });
    for (const child of document.tree.childrenOf(id).toReversed()) stack.push(child);
  }
  return found ? jsonOptionsOf(found) : {};
}
