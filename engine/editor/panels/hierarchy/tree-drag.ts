import type { EditorParts } from '../../editor.js';
import { ancestorsOf } from '../../model/queries.js';
import { ASSET_DRAG_TYPE, readAssetDrag } from '../asset-drag.js';
import { NODE_DRAG_TYPE } from '../node-drag.js';
import { type DropTarget, dropTargetAt, placeOf } from './drop-place.js';
import type { TreeState } from './tree-state.js';

/** The list scrolls while a drag is within this many CSS pixels of its top or bottom, by up to as many each frame. */
const SCROLL_EDGE = 24;

/** Drags of the tree's own rows, and of files from the assets panel, over the tree. */
export class TreeDrag {
  target: DropTarget | undefined;
  readonly #editor: EditorParts;
  readonly #state: TreeState;
  #dragged: ReadonlySet<string> | undefined;
  #pointer = { x: 0, y: 0 };
  #frame = 0;

  constructor(editor: EditorParts, state: TreeState) {
    this.#editor = editor;
    this.#state = state;
  }

  /** A selected row takes the whole selection along. Any other goes alone, and leaves the selection until the drop. */
  start({ dataTransfer }: DragEvent, id: string): void {
    const { selection } = this.#state.document;
    const ids = selection.has(id) ? selection.ids : [id];
    this.#dragged = new Set(ids);
    dataTransfer?.setData(NODE_DRAG_TYPE, JSON.stringify(ids));
    // The cursor's row stays rendered out of sight, and the browser ends a drag whose element is removed.
    this.#state.goTo(this.#state.list.indexOf(id), 'none');
  }

  over(event: DragEvent, list: HTMLElement): void {
    const isAsset = event.dataTransfer?.types.includes(ASSET_DRAG_TYPE);
    if (!(isAsset || this.#dragged) || this.#editor.mode.value !== 'editing') return;
    this.#pointer = { x: event.clientX, y: event.clientY };
    this.#follow(list);
    if (this.target) event.preventDefault();
  }

  drop(event: DragEvent): void {
    const { commands } = this.#editor;
    const [target, dragged] = [this.target, this.#dragged];
    this.end();
    if (!target) return;
    event.preventDefault();
    const place = placeOf(this.#state.list, target);
    const asset = readAssetDrag(event.dataTransfer as DataTransfer);
    if (asset) commands.execute('addAsset', { ...asset, ...place });
    if (!dragged) return;
    commands.execute('moveNodes', { ids: [...dragged], ...place });
    commands.execute('select', [...dragged]);
  }

  leave(): void {
    cancelAnimationFrame(this.#frame);
    this.#setTarget(undefined);
  }

  end(): void {
    this.#dragged = undefined;
    this.leave();
  }

  #follow(list: HTMLElement): void {
    const { list: rows, document } = this.#state;
    const { left, top, bottom } = list.getBoundingClientRect();
    const { x, y } = this.#pointer;
    const target = dropTargetAt(rows, x - left, y - top + list.scrollTop);
    const isIntoItself =
      target && [target.parent, ...ancestorsOf(document, target.parent)].some((id) => this.#dragged?.has(id));
    this.#setTarget(isIntoItself ? undefined : target);

    cancelAnimationFrame(this.#frame);
    const speed = Math.min(0, y - top - SCROLL_EDGE) + Math.max(0, y - bottom + SCROLL_EDGE);
    if (speed === 0) return;
    this.#frame = requestAnimationFrame(() => {
      list.scrollTop += speed;
      this.#follow(list);
    });
  }

  #setTarget(target: DropTarget | undefined): void {
    if (JSON.stringify(target) === JSON.stringify(this.target)) return;
    this.target = target;
    this.#state.update();
  }
}
