import type { Rect } from '../../math/rect.js';
import { distance, type Vector2 } from '../../math/vector.js';
import { SEPARATOR, topIdOf } from '../../scene-files/scene-data.js';
import { ancestorsOf } from '../model/queries.js';
import { type Pointer, REACH, type ToolContext } from './handle.js';

/** A click this near the last one, in view units, repeats it. */
const SAME_PLACE = 4;

/** Decides which node a press means. Repeated clicks go into a prefab instance, and then on to the nodes behind it. */
export class ClickSelection {
  /** Where the last click was, in the world. */
  #last: Vector2 | undefined;

  /** The node that a first click would select. */
  frontAt(context: ToolContext, pointer: Pointer): string | undefined {
    return candidatesAt(context, pointer)[0];
  }

  /** The selected node that a drag from here would take hold of, if there is one. */
  selectedAt(context: ToolContext, pointer: Pointer): string | undefined {
    const { document, picker, camera } = context;
    const hits = picker.at(pointer.world, REACH / camera.zoom);
    // A node that lies behind another can be dragged from the place where clicks have selected it.
    const reachable = this.#isRepeat(context, pointer) ? hits : hits.slice(0, 1);
    const lineage = reachable.flatMap((id) => [id, ...ancestorsOf(document, id).slice(0, -1)]);
    return lineage.find((id) => document.selection.has(id));
  }

  click(context: ToolContext, pointer: Pointer): void {
    const { selection } = context.document;
    const candidates = candidatesAt(context, pointer);
    if (pointer.shiftKey || pointer.modKey) {
      selection.toggle(candidates.slice(0, 1), !selection.has(candidates[0]));
      this.#last = undefined;
      return;
    }
    const isRepeat = this.#isRepeat(context, pointer) && selection.ids.length === 1;
    const index = isRepeat ? (candidates.indexOf(selection.ids[0]) + 1) % candidates.length : 0;
    selection.set(candidates.slice(index, index + 1));
    this.#last = pointer.world;
  }

  /** Selects the nodes that lie wholly in a rectangle of the world. Shift and Ctrl add them to the selection. */
  box({ document, picker }: ToolContext, area: Rect, pointer: Pointer): void {
    const inside = picker.within(area).map((id) => (pointer.altKey ? id : topIdOf(id)));
    document.selection.set([...(pointer.shiftKey || pointer.modKey ? document.selection.ids : []), ...inside]);
    this.forget();
  }

  /** Makes the next click a first one. */
  forget(): void {
    this.#last = undefined;
  }

  #isRepeat({ camera }: ToolContext, { world }: Pointer): boolean {
    return this.#last !== undefined && distance(this.#last, world) * camera.zoom <= SAME_PLACE;
  }
}

/** The nodes at the pointer, front first. Without Alt, each comes after the prefab instances that it is part of. */
function candidatesAt({ picker, camera }: ToolContext, { world, altKey }: Pointer): string[] {
  const hits = picker.at(world, REACH / camera.zoom);
  const withInstances = (id: string): string[] =>
    id.split(SEPARATOR).map((_part, index, parts) => parts.slice(0, index + 1).join(SEPARATOR));
  return altKey ? hits : [...new Set(hits.flatMap(withInstances))];
}
