import { placeAfter } from '../../core/hierarchy-commands.js';
import type { Place } from '../../model/node-edits.js';
import { ancestorsOf } from '../../model/queries.js';
import { ROW_HEIGHT, type TreeRows } from './tree-rows.js';

/** How far each level is indented, and where the root's icon starts, in CSS pixels. */
export const [INDENT, ICON_LEFT] = [14, 22];

/** Where a drop would put nodes. */
export interface DropTarget {
  readonly parent: string;
  /** At most one of these names a sibling. With neither, the nodes go last. */
  readonly before?: string;
  readonly after?: string;
  /** A line is drawn above the row of this index. Without one, the parent's row is marked. */
  readonly line?: { readonly index: number; readonly depth: number };
}

/** The target at a point of the list's content. The middle of a row means inside that node, and its edges beside it. */
export function dropTargetAt({ rows, document }: TreeRows, x: number, y: number): DropTarget | undefined {
  if (rows.length === 0) return undefined;
  const position = Math.max(0, y) / ROW_HEIGHT;
  const gap = Math.min(Math.round(position), rows.length);
  if (gap === 0 || (position < rows.length && Math.abs(position - gap) > 0.25))
    return { parent: rows[Math.floor(position)].id };
  const [above, below] = [rows[gap - 1], rows.at(gap)];
  if (above.isExpanded) return { parent: above.id, before: below?.id, line: { index: gap, depth: above.depth + 1 } };
  if (above.depth === 0) return { parent: above.id };
  // Under the last row of a subtree, the pointer's distance from the left chooses the level.
  const wanted = position > rows.length + 0.5 ? 1 : Math.floor((x - ICON_LEFT) / INDENT);
  const depth = Math.max(below?.depth ?? 1, Math.min(wanted, above.depth));
  const [after, parent] = [above.id, ...ancestorsOf(document, above.id)].slice(above.depth - depth);
  return { parent, after, line: { index: gap, depth } };
}

/** It looks through the siblings, so it waits for the drop itself. */
export function placeOf({ document }: TreeRows, { parent, before, after }: DropTarget): Place {
  return (after !== undefined && placeAfter(document, after)) || { parent, before };
}
