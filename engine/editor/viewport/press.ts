import { boundsOf } from '../../math/geometry.js';
import type { Rect } from '../../math/rect.js';
import { distance } from '../../math/vector.js';
import type { ClickSelection } from './click-selection.js';
import { applyChanges, EditSession } from './edit-session.js';
import type { Drag, DragStep, Handle, Pointer, ToolContext } from './handle.js';
import { moveDrag } from './move-gizmo.js';
import { handlesOf } from './selection-handles.js';
import { targetsOf } from './targets.js';

/** A press that moves less than this, in view units, is a click. */
const SLOP = 3;

export const handleAt = (context: ToolContext, { view }: Pointer): Handle | undefined =>
  handlesOf(context).findLast((handle) => handle.contains(view));

/** One press of the left button or a finger: a click, a box selection, or a drag of a handle or of nodes. */
export class Press {
  handle: Handle | undefined;
  /** The box of a box selection, in the world. */
  box: Rect | undefined;
  /** What the drag last did. */
  step: DragStep | undefined;
  readonly #context: ToolContext;
  readonly #clicks: ClickSelection;
  readonly #start: Pointer;
  #hasMoved = false;
  #edit: { readonly drag: Drag; readonly session: EditSession } | undefined;

  constructor(context: ToolContext, clicks: ClickSelection, start: Pointer) {
    this.#context = context;
    this.#clicks = clicks;
    this.#start = start;
    this.handle = handleAt(context, start);
  }

  /** False once something else has changed the document in mid-drag. */
  get isLive(): boolean {
    return this.#edit?.session.isOpen !== false;
  }

  get cursor(): string {
    const cursor = this.handle?.cursor ?? (this.#edit ? 'move' : '');
    return cursor === 'grab' ? 'grabbing' : cursor;
  }

  move(pointer: Pointer): void {
    if (!this.#hasMoved) {
      if (distance(pointer.view, this.#start.view) < SLOP) return;
      this.#hasMoved = true;
      const drag = this.#beginDrag();
      this.#edit = drag && { drag, session: new EditSession(this.#context.document, drag.label) };
    }
    if (this.#edit) {
      this.step = this.#edit.drag.move(pointer);
      this.#edit.session.write(this.step.changes);
    } else this.box = boundsOf([this.#start.world, pointer.world]);
  }

  release(pointer: Pointer): void {
    this.move(pointer);
    if (this.#edit) return this.finish();
    if (this.box) return this.#clicks.box(this.#context, this.box, pointer);
    const edit = handleAt(this.#context, this.#start)?.click?.(this.#start);
    if (edit) applyChanges(this.#context.document, edit.label, edit.changes);
    else this.#clicks.click(this.#context, this.#start);
  }

  /** Keeps what the drag has done so far. */
  finish(): void {
    try {
      if (this.isLive) this.#edit?.session.write(this.#edit.drag.end?.() ?? []);
    } finally {
      this.#edit?.session.end();
    }
  }

  cancel(): void {
    this.#edit?.session.cancel();
  }

  /** Undefined for a box selection. */
  #beginDrag(): Drag | undefined {
    const [context, start] = [this.#context, this.#start];
    // The document may have changed since the press began.
    this.handle = handleAt(context, start);
    if (this.handle) return this.handle.begin(start);
    const selected = this.#clicks.selectedAt(context, start);
    // Shift begins a box anywhere, even on a backdrop.
    const held = selected ?? (start.shiftKey ? undefined : this.#clicks.frontAt(context, start));
    this.#clicks.forget();
    if (held === undefined) return undefined;
    if (selected === undefined) context.document.selection.set([held]);
    const targets = targetsOf(context);
    const leader = targets.find(({ id }) => id === held);
    return targets.length > 0 ? moveDrag(context, targets, start, { leader }) : undefined;
  }
}
