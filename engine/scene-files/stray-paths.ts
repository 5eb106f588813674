import { quote } from '../formats/common/format-error.js';
import type { ParsedFile } from './parsed-file.js';
import { SEPARATOR } from './scene-data.js';

/**
 * Describes the overrides and parents that name no part of their prefab, in a file and its prefabs. They are no error,
 * because a prefab may lose a part, but they may be typing mistakes.
 */
export function strayPathsIn(top: ParsedFile): string[] {
  const files = new Set([top]);
  const warnings: string[] = [];
  for (const file of files) {
    if (file.prefabs.size === 0) continue;
    for (const prefab of file.prefabs.values()) files.add(prefab);
    const ids = new Set(file.expanded.flatMap((node) => [node, ...node.components].map(({ id }) => id)));
    const stray = file.data.nodes.flatMap(({ id, parent, overrides = {} }) =>
      [parent ?? id, ...Object.keys(overrides).map((key) => id + SEPARATOR + key)].filter((path) => !ids.has(path)),
    );
    if (stray.length === 0) continue;
    const more = stray.length > 1 ? ` The file has ${stray.length - 1} more of these.` : '';
    const last = stray[0].slice(stray[0].lastIndexOf(SEPARATOR));
    const instance = stray[0].slice(0, stray[0].indexOf(SEPARATOR) + 1);
    const alike = [...ids].find((id) => id.startsWith(instance) && id.endsWith(last));
    const hint = alike ? ` There is a part ${quote(alike)}.` : '';
    warnings.push(`${file.address}: ${quote(stray[0])} is no part of its prefab, so it is ignored.${hint}${more}`);
  }
  return warnings;
}
