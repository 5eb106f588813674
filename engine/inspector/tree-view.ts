import type { Layer } from '../core/layer.js';
import { nameOfNode } from '../diagnostics/common/describe.js';
import { layersOf } from '../diagnostics/common/state-walk.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { SceneLayer } from '../scene/scene-layer.js';
import { button, element, setChildren, setText } from './dom.js';
import type { Section } from './section.js';
import type { Selection } from './selection.js';

type Item = Layer | SceneNode;

/** How many more children each click on "more" lists. */
const PAGE = 50;
const MAX_ROWS = 1000;

/** The stack, top first, with each scene's tree. */
export class TreeView {
  readonly #list = element('div', 'hz-list hz-tree');
  readonly #rows = new WeakMap<Item, HTMLElement>();
  readonly #moreRows = new WeakMap<Item, HTMLElement>();
  /** How many children of each item are listed. By default a layer is open and a node is closed. */
  readonly #shown = new WeakMap<Item, number>();
  #revealed: Item | undefined;

  constructor(
    private readonly section: Section,
    private readonly selection: Selection,
  ) {
    section.append(this.#list);
    section.onUpdate(() => this.#update());
  }

  #update(): void {
    const { selected } = this.selection;
    const isNew = selected !== this.#revealed;
    this.#revealed = selected;
    const path = new Set<Item>();
    for (let node = selected instanceof SceneNode ? selected : undefined; node; node = node.parent) {
      path.add(node);
      const holder = node.parent ?? node.scene;
      if (isNew && holder && this.#countShown(holder) === 0) this.#shown.set(holder, PAGE);
    }

    const rows: HTMLElement[] = [];
    const add = (item: Item, depth: number): void => {
      if (rows.length >= MAX_ROWS) return;
      const children = childrenOf(item);
      const count = this.#countShown(item);
      rows.push(this.#rowOf(item, depth, children.length));
      if (count === 0) return;
      const listed = children.filter((child, index) => index < count || path.has(child));
      for (const child of listed) add(child, depth + 1);
      if (listed.length < children.length) rows.push(this.#moreRowOf(item, depth + 1, children.length - listed.length));
    };
    for (const layer of layersOf(this.section.app).reverse()) add(layer, 0);
    setChildren(this.#list, rows);
    const row = isNew && selected && this.#rows.get(selected);
    if (row) this.#list.scrollTop += row.getBoundingClientRect().top - this.#list.getBoundingClientRect().top - 90;
  }

  #countShown(item: Item): number {
    return this.#shown.get(item) ?? (item instanceof SceneNode && item.parent ? 0 : PAGE);
  }

  #show(item: Item, count: number): void {
    this.#shown.set(item, count);
    this.#update();
  }

  #rowOf(item: Item, depth: number, childCount: number): HTMLElement {
    const row = this.#rows.get(item) ?? this.#createRow(item);
    const [twisty, label] = row.children as HTMLCollectionOf<HTMLButtonElement>;
    const isOpen = this.#countShown(item) > 0;
    setText(twisty, isOpen ? '▾' : '▸');
    twisty.ariaExpanded = String(isOpen);
    twisty.style.visibility = childCount > 0 ? '' : 'hidden';
    setText(label, labelOf(item, childCount));
    row.style.paddingLeft = `${depth * 12}px`;
    row.classList.toggle('hz-selected', item === this.selection.selected);
    row.classList.toggle('hz-faint', item instanceof SceneNode && !item.visible);
    return row;
  }

  #createRow(item: Item): HTMLElement {
    const twisty = button('', () => this.#show(item, this.#countShown(item) > 0 ? 0 : PAGE));
    twisty.ariaLabel = 'Children';
    const label = button('', () => {
      this.selection.selected = this.#revealed = item;
      this.section.update();
    });
    const row = element('div', 'hz-item', twisty, label);
    this.#rows.set(item, row);
    return row;
  }

  #moreRowOf(item: Item, depth: number, count: number): HTMLElement {
    const more = (): void => this.#show(item, this.#countShown(item) + PAGE);
    const row = this.#moreRows.get(item) ?? element('div', 'hz-item hz-faint', button('', more));
    this.#moreRows.set(item, row);
    row.style.paddingLeft = `${depth * 12 + 14}px`;
    setText(row.firstElementChild as HTMLElement, `${count} more…`);
    return row;
  }
}

function childrenOf(item: Item): SceneNode[] {
  if (item instanceof SceneNode) return item.children;
  return item instanceof SceneLayer ? [item.root] : [];
}

function labelOf(item: Item, childCount: number): string {
  if (item instanceof SceneNode) return nameOfNode(item) + (childCount > 0 ? `  (${childCount})` : '');
  const { layers } = item.app;
  const marks = { overlay: layers.isOverlay(item), modal: item.modal, covered: layers.isCovered(item) };
  return [item.name, ...Object.entries(marks).flatMap(([mark, holds]) => (holds ? [mark] : []))].join(' · ');
}
