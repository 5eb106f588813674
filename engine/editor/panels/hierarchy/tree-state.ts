import { Subscribers } from '../../../events/subscribers.js';
import type { EditorParts } from '../../editor.js';
import { ancestorsOf } from '../../model/queries.js';
import type { SceneDocument } from '../../model/scene-document.js';
import type { Row, TreeRows } from './tree-rows.js';

/** How going to a row changes the selection. */
export type Selecting = 'only' | 'range' | 'toggle' | 'none';

/** What the user is doing in the tree: the row that keys act on, and the row that is being renamed. */
export class TreeState {
  /** Tells the panel to render again. */
  readonly changes = new Subscribers<void>();
  readonly list: TreeRows;
  readonly document: SceneDocument;
  /** Set when the panel must scroll to the cursor after its next render. */
  wantsScroll = false;
  renamedId: string | undefined;
  readonly #editor: EditorParts;
  #cursorId: string | undefined;
  /** Where the cursor was last listed, for when its node is deleted. */
  #cursorIndex = 0;
  /** The fixed end of a range. */
  #anchorId: string | undefined;
  #isSelecting = false;

  constructor(editor: EditorParts, list: TreeRows) {
    this.#editor = editor;
    this.list = list;
    this.document = list.document;
    this.followSelection();
  }

  /** The index of the row that keys act on. A node that is no longer listed passes it to an ancestor or a neighbour. */
  get cursor(): number {
    const { list, document } = this;
    const id = this.#cursorId;
    const listed = id && [id, ...ancestorsOf(document, id)].find((each) => list.indexOf(each) >= 0);
    if (listed) this.#cursorIndex = list.indexOf(listed);
    return Math.min(this.#cursorIndex, list.rows.length - 1);
  }

  get cursorRow(): Row | undefined {
    return this.list.rows[this.cursor];
  }

  goTo(index: number, selecting: Selecting): void {
    const { list, document } = this;
    const at = Math.max(0, Math.min(index, list.rows.length - 1));
    const id = list.rows[at]?.id;
    if (id === undefined) return;
    const anchor = list.indexOf(this.#anchorId);
    this.#cursorId = id;
    if (selecting === 'range' && anchor >= 0) {
      const ids = list.rows.slice(Math.min(anchor, at), Math.max(anchor, at) + 1).map((row) => row.id);
      this.#select((at < anchor ? ids.reverse() : ids).filter((each) => list.isFound(each)));
    } else if (selecting !== 'none') {
      const others = selecting === 'toggle' ? document.selection.ids.filter((each) => each !== id) : [];
      this.#anchorId = id;
      this.#select(selecting === 'toggle' && document.selection.has(id) ? others : [...others, id]);
    }
    this.update(true);
  }

  /** Shows the node that was selected last, unless the tree itself has selected it. */
  followSelection(): void {
    const id = this.document.selection.ids.at(-1);
    if (id === undefined || this.#isSelecting) return this.update();
    this.#cursorId = this.#anchorId = id;
    this.list.reveal(id);
    this.update(true);
  }

  setExpanded(ids: readonly string[], isExpanded: boolean): void {
    this.list.setExpanded(ids, isExpanded);
    this.update();
  }

  /** Shows a field in place of a node's name, or with no id takes it away. */
  rename(id: string | undefined): void {
    this.renamedId = id;
    if (id !== undefined) this.list.reveal((this.#cursorId = id));
    this.update(id !== undefined);
  }

  update(scrolls = false): void {
    this.wantsScroll ||= scrolls;
    this.changes.emit();
  }

  #select(ids: readonly string[]): void {
    this.#isSelecting = true;
    this.#editor.commands.execute('select', ids);
    this.#isSelecting = false;
  }
}
