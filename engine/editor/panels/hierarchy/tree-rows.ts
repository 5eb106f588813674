import type { DocumentChange } from '../../model/change.js';
import { ancestorsOf, labelOf, subtreeOf } from '../../model/queries.js';
import type { SceneDocument } from '../../model/scene-document.js';
import { matcherOf } from '../search.js';

export const ROW_HEIGHT = 24;

/** A line of the hierarchy. It holds only structure, so it outlasts changes to its node's properties. */
export interface Row {
  readonly id: string;
  /** The root's is 0. */
  readonly depth: number;
  /** Its place among the siblings that are listed, from 0, and their number. */
  readonly position: number;
  readonly siblingCount: number;
  /** Undefined for a node with no children to list. */
  readonly isExpanded: boolean | undefined;
}

interface Listing {
  readonly rows: readonly Row[];
  readonly indexes: ReadonlyMap<string, number>;
  /** During a search, the nodes that it has found. */
  readonly found: ReadonlySet<string> | undefined;
}

/** The rows of a document's tree. They are listed again only after the structure, the expansion or the search changes. */
export class TreeRows {
  readonly document: SceneDocument;
  /** What the user has expanded and collapsed. Prefab instances start collapsed, and other nodes expanded. */
  readonly expansion: Map<string, boolean>;
  /** A search starts with everything expanded, and leaves the usual expansion alone. */
  #searchExpansion = new Map<string, boolean>();
  #matches: ((text: string) => boolean) | undefined;
  #listing: Listing | undefined;

  constructor(document: SceneDocument, expansion = new Map<string, boolean>()) {
    this.document = document;
    this.expansion = expansion;
  }

  get rows(): readonly Row[] {
    return this.#listed.rows;
  }

  /** Lists only the nodes whose name, type or components match, and their ancestors. */
  search(query: string): void {
    this.#matches = query.trim() === '' ? undefined : matcherOf(query);
    this.#searchExpansion = new Map();
    this.#listing = undefined;
  }

  /** It is -1 for a node that is not listed. */
  indexOf(id: string | undefined): number {
    return this.#listed.indexes.get(id as string) ?? -1;
  }

  /** False for an ancestor that is listed only to lead to what a search has found. */
  isFound(id: string): boolean {
    return this.#listed.found?.has(id) ?? true;
  }

  setExpanded(ids: readonly string[], isExpanded: boolean): void {
    for (const id of ids.filter((each) => this.#isExpanded(each) !== isExpanded)) {
      this.#activeExpansion.set(id, isExpanded);
      this.#listing = undefined;
    }
  }

  /** Expands a node's ancestors. */
  reveal(id: string): void {
    this.setExpanded(ancestorsOf(this.document, id), true);
  }

  onChange({ nodes, parents }: DocumentChange): void {
    const found = this.#listing?.found;
    if (parents.size > 0 || (found && [...nodes].some((id) => this.#isMatch(id) !== found.has(id))))
      this.#listing = undefined;
  }

  get #listed(): Listing {
    return (this.#listing ??= this.#list());
  }

  get #activeExpansion(): Map<string, boolean> {
    return this.#matches ? this.#searchExpansion : this.expansion;
  }

  #isExpanded(id: string): boolean {
    const startsExpanded =
      Boolean(this.#matches) || id === this.document.rootId || !this.document.tree.node(id)?.prefab;
    return this.#activeExpansion.get(id) ?? startsExpanded;
  }

  #isMatch(id: string): boolean {
    const node = this.document.tree.node(id);
    if (!node || !this.#matches) return false;
    return this.#matches([labelOf(node), node.type, ...node.components.map(({ type }) => type)].join(' '));
  }

  #list(): Listing {
    const { tree, rootId } = this.document;
    const found = this.#matches && new Set(subtreeOf(this.document, rootId).filter((id) => this.#isMatch(id)));
    // A set's loop also visits what is added during it, so this reaches every ancestor.
    const kept = found && new Set(found);
    for (const id of kept ?? []) kept?.add(tree.parentOf(id) ?? rootId);

    const rows: Row[] = [];
    const stack = kept?.size === 0 ? [] : [{ id: rootId, depth: 0, position: 0, siblingCount: 1 }];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const children = kept ? tree.childrenOf(next.id).filter((id) => kept.has(id)) : tree.childrenOf(next.id);
      const isExpanded = children.length > 0 ? this.#isExpanded(next.id) : undefined;
      rows.push({ ...next, isExpanded });
      for (let position = isExpanded ? children.length - 1 : -1; position >= 0; position--)
        stack.push({ id: children[position], depth: next.depth + 1, position, siblingCount: children.length });
    }
    return { rows, indexes: new Map(rows.map(({ id }, index) => [id, index])), found };
  }
}
