import { Rect } from '../math/rect.js';
import { setLocalBounds } from '../scene/graph/node-access.js';
import { hitTestInView } from '../scene/graph/parallax-access.js';
import type { SceneTouch } from '../scene/graph/scene-event.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { HoverListener } from '../scene/input/mouse-listeners.js';
import { addOwnListener, onEachEnter } from '../ui/base/lifecycle.js';
import { appFocusOf, focusedNode, focusNode, hasFocus } from '../ui/focus/focus.js';
import { isOperable } from '../ui/focus/semantics.js';
import { addSemantics } from '../ui/focus/set-semantics.js';
import { PointerCaptureListener } from '../ui/gestures/pointer-capture-listener.js';
import type { Link } from './flat-text.js';
import type { RichLine } from './rich-layout.js';
import { leftOf } from './segments.js';

/** Where a link lies: a rectangle for each stretch of it on a line. */
interface LinkPlace {
  readonly areas: Rect[];
  /** How many characters must be revealed for all of the link to show. */
  revealedAt: number;
}

/** Returns the places of the links that show, in reading order. */
export function placeLinks(lines: readonly RichLine[], box: Rect): Map<Link, LinkPlace> {
  const places = new Map<Link, LinkPlace>();
  for (const line of lines) {
    const left = leftOf(line, box);
    for (const [index, { run, pen, width, revealedAt }] of line.pieces.entries()) {
      const { link } = run.style;
      if (!link) continue;
      const place = places.get(link) ?? { areas: [], revealedAt };
      places.set(link, place);
      if (line.pieces[index - 1]?.run.style.link !== link)
        place.areas.push(new Rect(left + pen, box.top - line.bottom, 0, line.bottom - line.top));
      const area = place.areas[place.areas.length - 1];
      area.width = Math.max(area.width, left + pen + width - area.x);
      place.revealedAt = Math.max(place.revealedAt, revealedAt);
    }
  }
  return new Map([...places].sort(([, first], [, second]) => first.revealedAt - second.revealedAt));
}

/** Takes a link's input, and stands for it in the semantic tree. Its rectangle is the link's first area, and a child has each other. */
export class LinkNode extends SceneNode {
  revealedAt = 0;
  readonly #onClick: () => void;
  /** The areas that are under the mouse, and those whose press is still over the link. */
  readonly #hovered = new Set<SceneNode>();
  readonly #pressed = new Set<SceneNode>();

  constructor(link: Link, onClick: () => void) {
    super();
    this.#onClick = onClick;
    addSemantics(this, { role: 'link', name: link.name || link.target, onActivate: onClick }, true);
    this.#listenOn(this);
    // A listener that is removed is not told that the mouse has left, so leaving the scene ends the hover.
    onEachEnter(this, () => () => this.#hovered.clear());
  }

  /** Whether the link is under the mouse, pressed, or has the focus ring. */
  get isHighlighted(): boolean {
    const hasRing = this.scene !== undefined && hasFocus(this) && appFocusOf(this.scene.app).showsRing;
    return (hasRing || this.#hovered.size + this.#pressed.size > 0) && isOperable(this);
  }

  place({ areas, revealedAt }: LinkPlace): void {
    const nodes = [this, ...this.children];
    this.revealedAt = revealedAt;
    for (const [index, area] of areas.entries())
      setLocalBounds(nodes[index] ?? this.#listenOn(this.addChild(new SceneNode())), area);
    for (const spare of nodes.slice(areas.length)) {
      this.#hovered.delete(spare);
      spare.removeFromParent();
    }
  }

  #listenOn(area: SceneNode): SceneNode {
    const release = (): void => void this.#pressed.delete(area);
    const presses = new PointerCaptureListener({
      onDown: () => this.#pressed.add(area),
      onMove: (touch) => (this.#isUnder(touch) ? this.#pressed.add(area) : release()),
      onUp: (touch) => {
        release();
        if (this.#isUnder(touch)) this.#click();
      },
      onCancel: release,
    });
    const hover = new HoverListener({
      onEnter: () => this.#hovered.add(area),
      onLeave: () => this.#hovered.delete(area),
    });
    addOwnListener(area, presses);
    addOwnListener(area, hover);
    return area;
  }

  #isUnder({ view, world }: Required<SceneTouch>): boolean {
    return [this, ...this.children].some((area) => hitTestInView(area, view, world));
  }

  /** As with a button, a click takes focus only if the scene has it already. */
  #click(): void {
    const { scene } = this;
    if (scene && focusedNode(scene.app)?.scene === scene) focusNode(this);
    this.#onClick();
  }
}
