import {
  Draggable,
  DragType,
  Drawing,
  DropTarget,
  type Graphics,
  SceneNode,
  Tooltip,
  themeOf,
  Widget,
  widgetStateOf,
} from 'hazel-web';
import { drawItem, type Item, type Kind } from './items.js';

/** A drag carries the slot that it began in, so that a drop can swap the two items. */
const SLOT = new DragType<Slot>('slot');
const SIZE = 84;

/** Holds one item or none. With a `kind`, it takes only items of that kind. */
export class Slot extends Widget {
  readonly #kind: Kind | undefined;
  readonly #tooltip = this.addComponent(new Tooltip(undefined));
  readonly #draggable: Draggable<Slot>;
  readonly #target: DropTarget<Slot>;
  #item: Item | undefined;

  constructor(onChange: () => void, kind?: Kind) {
    super({ measure: () => ({ width: SIZE, height: SIZE }) });
    const state = widgetStateOf(this);
    const redraw = (): void => state.invalidate();
    this.#kind = kind;
    this.#draggable = this.addComponent(
      new Draggable(SLOT, { preview: ({ item }) => item && iconOf(item), onDragStart: redraw, onDragEnd: redraw }),
    );
    this.#target = this.addComponent(
      new DropTarget(SLOT, {
        accepts: (from) => this.#takes(from.item) && from.#takes(this.item),
        onStateChange: redraw,
        onDrop: ({ data: from }) => {
          [from.item, this.item] = [this.item, from.item];
          onChange();
        },
      }),
    );
    this.item = undefined;
    // oxlint-disable-next-line typescript/unbound-method -- It is called with the slot as `this`.
    state.retainOnDraw(Slot.prototype.onDraw);
    this.layOut();
  }

  get item(): Item | undefined {
    return this.#item;
  }

  set item(item: Item | undefined) {
    this.#item = item;
    this.#draggable.data = item && this;
    this.#tooltip.content = item && `${item.name}\n${item.kind}, power ${item.power}`;
    this.accessibleName = `${this.#kind ?? 'Bag'}: ${item?.name ?? 'empty'}`;
    widgetStateOf(this).invalidate();
  }

  override onDraw(graphics: Graphics): void {
    const { control, border, accent, cornerRadius } = themeOf(this);
    const { state } = this.#target;
    const outline = state === 'refused' ? 0xff6b7a : state === 'available' && this.#kind ? accent : border;
    graphics.drawRect(0, 0, this.width, this.height, control, { cornerRadius });
    graphics.drawRect(0, 0, this.width, this.height, outline, { cornerRadius, thickness: 2 });
    if (this.#item) drawItem(graphics, this.#item, this.#draggable.drag ? 0.3 : 1);
    else if (this.#kind) drawItem(graphics, { kind: this.#kind, color: 0xffffff }, 0.12);
  }

  #takes(item: Item | undefined): boolean {
    return !item || !this.#kind || item.kind === this.#kind;
  }
}

function iconOf(item: Item): SceneNode {
  const icon = new SceneNode({ scaleX: 1.25, scaleY: 1.25 });
  new Drawing(icon, (graphics) => drawItem(graphics, item));
  return icon;
}
