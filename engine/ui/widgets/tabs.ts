import { checkBoolean, checkInteger, checkKeys, describe } from '../../checks/checks.js';
import { adopting } from '../../scene/graph/adopting.js';
import { Listener } from '../../scene/graph/listener.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addOwnListener } from '../base/lifecycle.js';
import { ancestorsOf, checkNode, checkString, isInSubtree } from '../base/node-utils.js';
import { placeOnPixels } from '../base/theme-lengths.js';
import { appFocusOf, focusedNode, focusNode } from '../focus/focus.js';
import { pressedControlOf } from '../focus/pressed-control.js';
import { semanticsByScene } from '../focus/scene-semantics.js';
import { BUMPER_STEPS, firstFocusable, isOperable } from '../focus/semantics.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { offerSize, preferredSizeOf } from '../layout/child-sizes.js';
import { Row } from '../layout/layouts.js';
import { finishWidget, Widget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { Tab } from './tab.js';
import { TabPanel } from './tab-panel.js';

/** One page of a `Tabs`. */
export interface TabPage {
  /** The text on the page's tab. */
  text: string;
  /** What the page shows. A widget stretches to fill the page. */
  content: SceneNode;
  /** Whether the user can select the page. True by default. */
  enabled?: boolean;
}

/** Starting values for a `Tabs`. */
export interface TabsOptions extends WidgetOptions {
  /** The page to show first. It is the first enabled one by default. */
  selectedIndex?: number;
  /** See `Tabs.onChange`. */
  onChange?(index: number): void;
}

const STEPS: Partial<Record<string, number>> = { left: -1, right: 1, PageUp: -1, PageDown: 1 };

/** A row of tabs above the selected one's page. It is as large as its largest page needs, so it does not jump. */
export class Tabs extends Widget {
  static readonly #hooks: WidgetHooks<Tabs> = {
    layOutOnChange: true,
    measure({ spacing }) {
      const [list, pages] = [preferredSizeOf(this.#list), this.#panels.map(preferredSizeOf)];
      return {
        width: Math.max(list.width, ...pages.map(({ width }) => width)),
        height: list.height + spacing + Math.max(0, ...pages.map(({ height }) => height)),
      };
    },
    arrange(box, theme) {
      const { height } = offerSize(this.#list, box.width);
      placeOnPixels(theme, box, this.#list, box.x, box.top - height);
      for (const panel of this.#panels) {
        offerSize(panel, box.width, Math.max(0, box.height - height - theme.spacing));
        placeOnPixels(theme, box, panel, box.x, box.y);
      }
    },
  };

  /** Called when the user selects another page, but not when you set `selectedIndex`. */
  onChange: ((index: number) => void) | undefined = undefined;
  readonly #panels: TabPanel[] = [];
  readonly #list = new Row([], { align: 'stretch' });
  #selected: TabPanel | undefined;

  /** @param accessibleName What the tabs choose between. The name is not shown. */
  constructor(accessibleName: string, pages: readonly TabPage[], options?: TabsOptions) {
    checkString('Tabs: the name, which comes before the pages,', accessibleName);
    super(Tabs.#hooks);
    if (!Array.isArray(pages)) throw new TypeError(`Tabs: expected an array of pages, but got ${describe(pages)}.`);
    const readName = (): string => this.accessibleName;
    mergeSemantics(this.#list, {
      role: 'tablist',
      get name() {
        return readName();
      },
      _jump: (_, key) => {
        const enabled = this.#panels.filter(isSelectable);
        if (STEPS[key]) this.#step(STEPS[key]);
        else this.#selectByUser(enabled.at(key === 'Home' ? 0 : -1));
      },
    });
    this.addChild(asTransient(this.#list));
    const keys = new Listener({
      swallow: true,
      claimOnError: true,
      onKeyDown: ({ scene }, event) => this.#takeBumper(scene, BUMPER_STEPS[pressedControlOf(event)]),
    });
    addOwnListener(this, keys);
    this.#finish(pages, { accessibleName, ...options });
  }

  #finish(pages: readonly TabPage[], options: TabsOptions): void {
    adopting(
      pages.map((page) => page?.content),
      () => {
        for (const page of pages) this.addPage(page);
        this.#select(this.#panels.find(isSelectable) ?? this.#panels[0]);
        finishWidget(this, options);
      },
    );
  }

  /** The page that is shown, or -1 if there are none. */
  get selectedIndex(): number {
    return this.#panels.indexOf(this.#selected as TabPanel);
  }

  set selectedIndex(index: number) {
    this.#select(this.#panelAt('tabs.selectedIndex', index));
  }

  /** The number of pages. */
  get pageCount(): number {
    return this.#panels.length;
  }

  /** A page's tab. Set its `text`, `enabled` or `visible`, or give it a tooltip. */
  tabAt(index: number): Widget & { text: string } {
    return this.#panelAt('tabs.tabAt: the index', index).tab;
  }

  /** @internal The pages' panels, in order. */
  get _panels(): readonly TabPanel[] {
    return this.#panels;
  }

  /** Adds a page at the end. */
  addPage(page: TabPage): void {
    checkKeys('Tabs: a page', page, ['text', 'content', 'enabled']);
    checkNode("Tabs: a page's content", page.content);
    const tab = new Tab(page.text, checkBoolean("Tabs: a page's enabled", page.enabled ?? true), () => {
      this.#selectByUser(panel);
      widgetStateOf(tab).focusByPointer();
    });
    const panel = new TabPanel(tab, page.content);
    const isEntry = (): boolean => this.#entry === tab;
    mergeSemantics(tab, {
      get focusable() {
        return isEntry();
      },
      onDirection: (direction) => STEPS[direction] !== undefined && this.#step(STEPS[direction]),
    });
    this.#panels.push(panel);
    this.addChild(asTransient(panel));
    this.#list.addChild(tab);
    if (!this.#selected) this.#select(panel);
  }

  /** Removes a page and its content for good. If it was shown, its nearest enabled neighbour is shown instead. */
  removePage(index: number): void {
    const panels = this.#panels;
    const panel = this.#panelAt('tabs.removePage: the index', index);
    const others = [...panels.slice(index + 1), ...panels.slice(0, index).reverse()];
    if (panel === this.#selected) this.#select(others.find(isSelectable) ?? others[0]);
    if (panels.includes(panel)) panels.splice(panels.indexOf(panel), 1);
    panel.tab.removeFromParent();
    panel.removeFromParent();
    this.layOut();
  }

  /** The one tab that can take focus. Tab then passes the whole row in one step. */
  get #entry(): Tab | undefined {
    return (this.#selected && isSelectable(this.#selected) ? this.#selected : this.#panels.find(isSelectable))?.tab;
  }

  #panelAt(what: string, index: number): TabPanel {
    const panel = this.#panels[checkInteger(what, index, 0)];
    if (panel) return panel;
    throw new RangeError(`${what} is ${index}, but there are ${this.#panels.length} pages. Give a lower index.`);
  }

  #select(panel: TabPanel | undefined): void {
    const before = this.#selected;
    if (panel === before) return;
    const focus = this.scene && semanticsByScene.get(this.scene)?.focus;
    const [wasOnTab, wasOnPage] = [this.#list, before].map((top) => focus && top && isInSubtree(focus, top));
    this.#selected = panel;
    panel?.setSelected(true);
    // Pausing the old page cancels its presses, whose callbacks may select again.
    before?.setSelected(false);
    const shown = this.#selected;
    const heir = (wasOnPage && shown && firstFocusable(shown)) || this.#entry;
    if (heir && (wasOnTab || wasOnPage)) focusNode(heir);
  }

  #selectByUser(panel: TabPanel | undefined): void {
    if (!panel || panel === this.#selected) return;
    this.#select(panel);
    this.onChange?.(this.#panels.indexOf(panel));
  }

  /** Selects the next or previous enabled page, and wraps at the ends. */
  #step(step: number): true {
    const order = this.#panels.filter((panel) => isSelectable(panel) || panel === this.#selected);
    this.#selectByUser(order.at((order.indexOf(this.#selected as TabPanel) + step) % order.length));
    return true;
  }

  /** The shoulder buttons work the tabs around the focus. With none there, they work a menu's outermost tabs. */
  #takeBumper(scene: SceneLayer, step: number | undefined): boolean {
    if (!step || !isOperable(this)) return false;
    const focus = focusedNode(scene.app);
    const isMeant = focus ? focus.scene === scene : semanticsByScene.get(scene)?.isMenu;
    const around = focus && ancestorsOf(focus).find(isTabs);
    if (!isMeant || (around ?? ancestorsOf(this).findLast(isTabs)) !== this) return false;
    appFocusOf(scene.app).showsRing = true;
    return this.#step(step);
  }
}

export const isSelectable = ({ tab }: TabPanel): boolean => tab.enabled && tab.visible;

const isTabs = (node: SceneNode): boolean => node instanceof Tabs;
