import { createDockview, type DockviewApi, type IDockviewPanel } from 'dockview';

export const PANEL_TITLES = {
  hierarchy: 'Hierarchy',
  viewport: 'Viewport',
  properties: 'Properties',
  assets: 'Assets',
  console: 'Console',
} as const;

export type PanelId = keyof typeof PANEL_TITLES;
export const PANEL_IDS = Object.keys(PANEL_TITLES) as PanelId[];

const STORAGE_KEY = 'hazel-web-editor-layout';

/** Arranges the panels, and remembers the arrangement in the browser. A panel can be moved, but never closed. */
export class Dock {
  /** Each panel's content and its tab. The elements last as long as the dock, wherever they are moved. */
  readonly panels: Readonly<Record<PanelId, { readonly content: HTMLElement; readonly tab: HTMLElement }>>;
  readonly #element: HTMLElement;
  readonly #api: DockviewApi;

  constructor(element: HTMLElement) {
    const create = (className: string): HTMLElement =>
      Object.assign(element.ownerDocument.createElement('div'), { className });
    const entries = PANEL_IDS.map((id) => [id, { content: create('hz-panel'), tab: create('hz-tab') }] as const);
    this.panels = Object.fromEntries(entries) as Dock['panels'];
    for (const [id, { content, tab }] of entries) {
      content.dataset.panel = id;
      tab.textContent = PANEL_TITLES[id];
    }
    this.#element = element;
    this.#api = createDockview(element, {
      // The gaps are the groups' borders, because the theme's own `gap` shrinks the panels each time a layout is restored.
      theme: { name: 'hazel-web', className: 'dockview-theme-dark hz-dock-theme', colorScheme: 'dark' },
      disableFloatingGroups: true,
      disableTabsOverflowList: true,
      defaultTabComponent: 'tab',
      createComponent: ({ id }) => ({ element: this.panels[id as PanelId].content, init() {} }),
      createTabComponent: ({ id }) => ({ element: this.panels[id as PanelId].tab, init() {} }),
    });
    // Dockview would close the panel of a focused tab on these keys.
    const keepPanel = (event: KeyboardEvent): void => {
      if (/^(Delete|Backspace)$/.test(event.key) && (event.target as Element).matches('.dv-tab'))
        event.stopPropagation();
    };
    element.addEventListener('keydown', keepPanel, { capture: true });
    // An element that is not shown yet has no size. The panels then keep the proportions of a usual window.
    this.#api.layout(element.clientWidth || 1280, element.clientHeight || 760);
    if (!this.#restore()) this.reset();
    this.#api.onDidLayoutChange(() => this.#store());
  }

  /** The panel whose group has the focus, or else the one that was used last. */
  get focusedPanel(): PanelId {
    const { activeElement } = this.#element.ownerDocument;
    const group = this.#api.groups.find(({ element }) => element.contains(activeElement)) ?? this.#api.activeGroup;
    return (group?.activePanel?.id ?? 'viewport') as PanelId;
  }

  get isMaximized(): boolean {
    return this.#api.hasMaximizedGroup();
  }

  /** Brings a panel to the front of its group. The focus moves only if it was in the panel that is now covered. */
  show(id: PanelId): void {
    const panel = this.#api.getPanel(id) as IDockviewPanel;
    if (panel.group.activePanel === panel) return;
    const hadFocus = panel.group.element.contains(this.#element.ownerDocument.activeElement);
    panel.group.model.openPanel(panel, { skipSetGroupActive: true });
    if (hadFocus) this.panels[id].tab.parentElement?.focus();
  }

  /** Shows a panel, even if another one is maximized. */
  activate(id: PanelId): void {
    this.show(id);
    this.#api.getPanel(id)?.group.api.setActive();
  }

  toggleMaximized(): void {
    if (this.isMaximized) this.#api.exitMaximizedGroup();
    else this.#api.getPanel(this.focusedPanel)?.api.maximize();
  }

  /** Goes back to the first arrangement. */
  reset(): void {
    const api = this.#api;
    const add = (
      id: PanelId,
      referencePanel?: PanelId,
      direction?: 'left' | 'right' | 'below' | 'within',
    ): IDockviewPanel =>
      api.addPanel({
        id,
        component: id,
        title: PANEL_TITLES[id],
        position: referencePanel && { referencePanel, direction },
        inactive: direction === 'within',
      });
    api.clear();
    const viewport = add('viewport');
    const properties = add('properties', 'viewport', 'right');
    const assets = add('assets', 'viewport', 'below');
    add('console', 'assets', 'within');
    const hierarchy = add('hierarchy', 'viewport', 'left');
    const { width, height } = api;
    properties.api.setSize({ width: Math.min(310, width * 0.3) });
    hierarchy.api.setSize({ width: Math.min(250, width * 0.22) });
    assets.api.setSize({ height: Math.min(200, height * 0.3) });
    viewport.api.setActive();
  }

  dispose(): void {
    this.#api.dispose();
  }

  /** Returns false if nothing is stored, or if what is stored is damaged or lacks a panel. */
  #restore(): boolean {
    try {
      const layout = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null');
      if (Object.keys(layout.panels).sort().join() !== [...PANEL_IDS].sort().join()) return false;
      this.#api.fromJSON(layout);
      return PANEL_IDS.every((id) => this.#api.getPanel(id));
    } catch {
      return false;
    }
  }

  #store(): void {
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.#api.toJSON()));
    } catch {
      // Where the browser refuses storage, the arrangement lasts for this visit.
    }
  }
}
