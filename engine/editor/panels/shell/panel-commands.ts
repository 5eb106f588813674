import type { Command } from '../../core/commands.js';
import { type Dock, PANEL_IDS, PANEL_TITLES } from '../dock.js';

/** What gets the focus in a panel that has not had it yet: the first of these that it has. */
const FOCUS_TARGETS = [
  '.hz-play-host canvas',
  '.hz-canvas:not([inert]),.hz-welcome button',
  '[role=tree],[role=listbox],[role=grid],[role=log]',
  ':is(input,select,textarea,button,[tabindex="0"]):not([tabindex="-1"],:disabled,[inert],[inert] *)',
];

/** The commands that move the focus between the top bar and the panels, and that arrange the panels. */
export function panelCommands(dock: Dock, topBar: HTMLElement): Record<string, Command> {
  const areas = [topBar, ...PANEL_IDS.map((id) => dock.panels[id].content)];
  const page = topBar.ownerDocument;
  /** The element that last had the focus in each area. The viewport always starts on its canvas. */
  const remembered = new Map<HTMLElement, HTMLElement>();
  for (const area of areas.filter((each) => each !== dock.panels.viewport.content))
    area.addEventListener('focusin', ({ target }) => {
      if (!(target as Element).closest('.hz-menu')) remembered.set(area, target as HTMLElement);
    });

  function focusArea(index: number): void {
    const area = areas[index];
    if (index > 0) dock.activate(PANEL_IDS[index - 1]);
    const targets = FOCUS_TARGETS.flatMap((selector) => area.querySelector<HTMLElement>(selector) ?? []);
    // An element that is gone, hidden or disabled refuses the focus. The dock's own frame around a panel never does.
    for (const target of [remembered.get(area), ...targets, area.parentElement]) {
      target?.focus();
      if (target === page.activeElement) return;
    }
  }

  function step(by: number): void {
    const isInTopBar = topBar.contains(page.activeElement);
    const index = isInTopBar ? 0 : PANEL_IDS.indexOf(dock.focusedPanel) + 1;
    focusArea((index + by + areas.length) % areas.length);
  }

  const addButton = (): HTMLElement | null =>
    dock.panels.properties.content.querySelector('.hz-add-component button:enabled');

  const show = PANEL_IDS.map((id, index) => [
    `show${PANEL_TITLES[id]}`,
    { label: `Go to ${PANEL_TITLES[id]}`, keys: [`Alt+${index + 1}`], run: () => focusArea(index + 1) },
  ]);
  return {
    ...Object.fromEntries(show),
    chooseComponent: {
      label: 'Add component…',
      keys: ['Shift+C'],
      isEnabled: () => addButton() !== null,
      run() {
        dock.activate('properties');
        addButton()?.focus();
        addButton()?.click();
      },
    },
    nextPanel: { label: 'Next panel', keys: ['F6'], run: () => step(1) },
    previousPanel: { label: 'Previous panel', keys: ['Shift+F6'], run: () => step(-1) },
    maximizePanel: {
      label: 'Maximize panel',
      keys: ['Alt+M'],
      isChecked: () => dock.isMaximized,
      run: () => dock.toggleMaximized(),
    },
    resetLayout: {
      label: 'Reset layout',
      run() {
        const focused = page.activeElement as HTMLElement | null;
        dock.reset();
        focused?.focus();
      },
    },
  };
}
