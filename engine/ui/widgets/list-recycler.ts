import { describe } from '../../checks/checks.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { ancestorsOf } from '../base/node-utils.js';

/** Names a kind of row. */
export type RowType = string | number;

/** How a `ListView` makes its rows and fills them in. */
export interface RowCallbacks<RowNode extends SceneNode> {
  /** Returns a new row, which the list uses for one item after another. `type` is the result of `rowTypeOf`, or 0. */
  createRow: (type: RowType) => RowNode;
  /** Makes a row show an item. Set everything that differs between items. The row is in the scene, and has its size. */
  bindRow: (row: RowNode, index: number) => void;
  /** Follows each `bindRow` once, before the row is bound again or put away. Stop the actions, timers and loads that it began. */
  unbindRow?: (row: RowNode) => void;
  /** For a list with several kinds of row, such as headings. A row is used again only for items of its own type. */
  rowTypeOf?: (index: number) => RowType;
}

/** An item that is in the scene. */
export interface ListItem<RowNode> {
  /** The row's parent, which has the item's rectangle and its place in the semantic tree. It is never used again. */
  readonly holder: SceneNode;
  /** -1 once the item has been removed from the list or the scene. */
  index: number;
  /** Undefined if a callback failed. */
  row: RowNode | undefined;
  type: RowType;
  /** `bind` fills the row in again for the same item. `replace` also ends its presses, since the item may be another. */
  due: 'bind' | 'replace' | undefined;
}

/** Gives items their rows, and keeps the rows that are not in use. It never throws; what fails goes to `errors`. */
export class ListRecycler<RowNode extends SceneNode> {
  /** By holder. */
  readonly items = new Map<SceneNode, ListItem<RowNode>>();
  readonly errors: unknown[] = [];
  readonly #content: SceneNode;
  #callbacks: RowCallbacks<RowNode>;
  readonly #spare = new Map<RowType, RowNode[]>();
  /** The rows whose last `bindRow` has had no `unbindRow` yet. */
  readonly #bound = new Set<RowNode>();
  readonly #created = new WeakSet<SceneNode>();

  constructor(content: SceneNode, callbacks: RowCallbacks<RowNode>) {
    this.#content = content;
    this.#callbacks = callbacks;
  }

  itemAt(index: number): ListItem<RowNode> | undefined {
    for (const item of this.items.values()) if (item.index === index) return item;
    return undefined;
  }

  /** The item that a node shows a part of. */
  itemOf(node: SceneNode | undefined): ListItem<RowNode> | undefined {
    const holder = node && ancestorsOf(node).find((each) => each.parent === this.#content);
    return holder && this.items.get(holder);
  }

  add(index: number): ListItem<RowNode> {
    const holder = this.#content.addChild(new SceneNode(), index);
    const item: ListItem<RowNode> = { holder, index, row: undefined, type: 0, due: 'replace' };
    this.items.set(holder, item);
    return item;
  }

  /** @param keepsRow False destroys the row. */
  remove(item: ListItem<RowNode>, keepsRow: boolean): void {
    this.#release(item, keepsRow);
    item.index = -1;
    this.items.delete(item.holder);
    this.#guard(() => item.holder.removeFromParent());
  }

  /**
   * Does what is due for an item.
   * @param fit Sizes and places the row.
   * @param keepsRow False destroys the item's present row if the item has no more use for it.
   */
  bind(item: ListItem<RowNode>, fit: () => void, keepsRow: boolean): void {
    const { index, due } = item;
    const callbacks = this.#callbacks;
    item.due = undefined;
    const isBound = this.#guard(() => {
      const type = named('rowTypeOf', index, () => callbacks.rowTypeOf?.(index) ?? 0);
      const kept = type === item.type ? item.row : undefined;
      if (!kept) this.#release(item, keepsRow);
      else this.#unbind(kept, due === 'replace');
      const row = kept ?? this.#spare.get(type)?.pop() ?? named('createRow', index, () => this.#create(type));
      item.row = row;
      item.type = type;
      if (!row.parent) item.holder.addChild(row);
      fit();
      // One of those callbacks may have moved or removed the item.
      if (item.index !== index) return;
      this.#bound.add(row);
      named('bindRow', index, () => callbacks.bindRow(row, index));
      fit();
    });
    // A row that is half bound would show, and act for, its last item.
    if (!isBound) this.#release(item, false);
  }

  /** Destroys every row. */
  clear(): void {
    for (const item of this.items.values()) this.remove(item, false);
    for (const row of [...this.#spare.values()].flat()) this.#guard(() => row.removeFromParent());
    this.#spare.clear();
  }

  /** Destroys every row, and takes other callbacks for the rows to come. */
  replaceCallbacks(callbacks: RowCallbacks<RowNode>): void {
    this.clear();
    this.#callbacks = callbacks;
  }

  #create(type: RowType): RowNode {
    const row = this.#callbacks.createRow(type);
    if (!(row instanceof SceneNode)) throw new TypeError(`It must return a SceneNode, but gave ${describe(row)}.`);
    if (row.parent || this.#created.has(row))
      throw new Error('It returned a node that is in use. Return a new node each time, and add it to no parent.');
    this.#created.add(row);
    return row;
  }

  #release(item: ListItem<RowNode>, keepsRow: boolean): void {
    const { row, type } = item;
    if (!row) return;
    // A row that the user has taken out is the user's.
    const isOwn = row.parent === item.holder;
    this.#unbind(row, isOwn);
    item.row = undefined;
    if (!isOwn || row.parent) return;
    if (!keepsRow) this.#guard(() => row.removeFromParent());
    else if (!this.#spare.get(type)?.push(row)) this.#spare.set(type, [row]);
  }

  /** Detaching cancels the row's presses, keys, gestures and hover, so that none of them ends on another item. */
  #unbind(row: RowNode, detaches: boolean): void {
    if (detaches) this.#guard(() => row.detach());
    if (this.#bound.delete(row))
      this.#guard(() => named('unbindRow', undefined, () => this.#callbacks.unbindRow?.(row)));
  }

  /** Returns false if the work threw. */
  #guard(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.errors.push(error);
      return false;
    }
  }
}

/** Calls a user's callback, and adds its name and the item's index to what it throws. */
function named<Result>(callback: string, index: number | undefined, call: () => Result): Result {
  try {
    return call();
  } catch (cause) {
    const item = index === undefined ? '' : ` for item ${index}`;
    const reason = cause instanceof Error ? cause.message : describe(cause);
    throw new Error(`ListView: ${callback} failed${item}. ${reason}`, { cause });
  }
}
