import { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { isInSubtree } from '../base/node-utils.js';
import { seeingViewOf, seenBoxOf, viewBoxOf } from '../base/views.js';
import type { DragSession } from './drag-session.js';
import type { DropTarget } from './drop-target.js';
import { pointIn, scrollViewAround, uncoveredSpotOf } from './focus-search.js';

/** The invisible button that stands for a target. */
interface Entry {
  readonly button: SceneNode;
  /** Where the drag lands, as shares of the part of the target that is in sight. */
  readonly spot: Readonly<Vector2>;
  /** Whether the target lies behind the source, as the ground does. No arrow could point at the whole of such a target. */
  readonly isBackdrop: boolean;
}

/** For a drag by keys, keeps a button over the source and over each accepting target that a pointer could reach. */
export class TargetButtons<Data> {
  readonly sourceButton: SceneNode;
  readonly #entries = new Map<DropTarget<Data>, Entry>();
  /** The targets that were found to be covered. Testing each again on every frame would take quadratic time. */
  readonly #covered = new WeakSet<DropTarget<Data>>();
  /** The source's rectangle at the start, in view coordinates. */
  readonly #origin: Rect;
  /** The finder's `searches` when the buttons were last placed. */
  #placedAt = -1;

  /** @param parent Holds the buttons. Its units are view units. */
  constructor(
    private readonly session: DragSession<Data>,
    private readonly parent: SceneNode,
    private readonly onAdded: (button: SceneNode, target: DropTarget<Data>) => void,
  ) {
    this.sourceButton = parent.addChild(new SceneNode());
    this.#origin = boxOf(session.source);
  }

  buttonOf(target: DropTarget<Data>): SceneNode | undefined {
    return this.#entries.get(target)?.button;
  }

  targetOf(button: SceneNode | undefined): DropTarget<Data> | undefined {
    for (const [target, entry] of this.#entries) if (entry.button === button) return target;
    return undefined;
  }

  /** Where the drag lands on a target, or with none on the source, in view coordinates. */
  pointOn(target: DropTarget<Data> | undefined): Vector2 {
    const entry = target && this.#entries.get(target);
    return entry ? pointIn(seenBoxOf(target.node), entry.spot) : boxOf(this.session.source).center;
  }

  /** Adds, removes and moves buttons to suit the session's last survey. */
  update(): void {
    const { session } = this;
    for (const target of this.#entries.keys()) if (!session.accepting.has(target)) this.remove(target);
    const known = new Map<SceneNode, Vector2 | undefined>();
    const count = this.#entries.size;
    for (const target of session.accepting) {
      if (this.#entries.has(target) || this.#covered.has(target)) continue;
      // The source's button stands for the place that the source is in.
      if (!isInSubtree(session.source, target.node)) this.#add(target, uncoveredSpotOf(session, target.node, known));
    }
    if (this.#entries.size > count) this.#sort();
    else if (this.#placedAt === session.finder.searches) return;
    this.#placedAt = session.finder.searches;
    cover(this.sourceButton, boxOf(session.source));
    for (const [target, entry] of this.#entries) cover(entry.button, this.#areaOf(target, entry));
  }

  remove(target: DropTarget<Data>): void {
    this.buttonOf(target)?.removeFromParent();
    this.#entries.delete(target);
  }

  #add(target: DropTarget<Data>, spot: Vector2 | undefined): void {
    if (!spot) return void this.#covered.add(target);
    const button = this.parent.addChild(new SceneNode());
    const isBackdrop = !scrollViewAround(target.node) && boxOf(target.node).containsPoint(this.#origin.center);
    this.#entries.set(target, { button, spot, isBackdrop });
    this.onAdded(button, target);
  }

  /** Tab follows the order of the buttons, and a list's rows do not join their scene in reading order. */
  #sort(): void {
    for (const [index, target] of this.session.finder.inOrder().entries()) {
      const button = this.buttonOf(target);
      if (button) button.zOrder = index + 1;
    }
  }

  #areaOf(target: DropTarget<Data>, { isBackdrop }: Entry): Rect {
    if (!isBackdrop) return boxOf(target.node);
    const [{ x, y }, { width, height }] = [this.pointOn(target), this.#origin];
    return new Rect(x - width / 2, y - height / 2, width, height);
  }
}

export const boxOf = (node: SceneNode): Rect => viewBoxOf(node, seeingViewOf(node));

function cover(button: SceneNode, { center, width, height }: Rect): void {
  Object.assign(button, center, { width, height });
}
