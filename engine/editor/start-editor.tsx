import { type ComponentChild, render } from 'preact';
import { CanvasWindow } from '../browser/canvas-window.js';
import { describe } from '../checks/checks.js';
import { checkProject } from './core/check-project.js';
import { Observable } from './core/observable.js';
import { Editor, type EditorOptions, partsOf } from './editor.js';
import { AssetsPanel } from './panels/assets/assets-panel.js';
import { ConsolePanel, ConsoleTab } from './panels/console-panel.js';
import { Dock } from './panels/dock.js';
import { HierarchyPanel } from './panels/hierarchy/hierarchy-panel.js';
import { PropertiesPanel } from './panels/properties/properties-panel.js';
import { rememberViewport } from './panels/remember-viewport.js';
import { openCommandPalette } from './panels/shell/command-palette.js';
import { Overlays } from './panels/shell/overlays.js';
import { panelCommands } from './panels/shell/panel-commands.js';
import { watchShortcuts } from './panels/shell/shortcuts.js';
import { connectClipboard } from './panels/shell/system-clipboard.js';
import { TopBar } from './panels/shell/top-bar.js';
import { addStyles } from './panels/styles.js';
import { ViewportPanel } from './panels/viewport-panel.js';

/** Fills an element with the editor and its panels, and runs it. Give the element a height. `close()` takes them away. */
export function startEditor(element: HTMLElement, options: EditorOptions): Editor {
  if (!(typeof HTMLElement === 'function' && element instanceof HTMLElement && element.isConnected))
    throw new TypeError(`startEditor: give an element that is on the page, but got ${describe(element)}.`);
  checkProject('startEditor', options.project ?? {});
  const undoSteps: (() => void)[] = [];
  const undo = (): void => {
    while (undoSteps.length > 0) undoSteps.pop()?.();
  };
  try {
    const editor = build(element, options, undoSteps);
    editor.addSystem({ onClose: undo });
    editor.run();
    return editor;
  } catch (error) {
    undo();
    throw error;
  }
}

/** Each change to the page adds a step that undoes it. */
function build(element: HTMLElement, options: EditorOptions, undoSteps: (() => void)[]): Editor {
  const append = (parent: HTMLElement, tag: string, className = ''): HTMLElement =>
    parent.appendChild(Object.assign(document.createElement(tag), { className }));
  const show = (content: ComponentChild, parent: HTMLElement): void => {
    render(content, parent);
    undoSteps.push(() => render(null, parent));
  };

  undoSteps.push(addStyles(document));
  const root = append(element, 'div', 'hz-editor');
  undoSteps.push(() => root.remove());
  const [topBar, main] = [append(root, 'header', 'hz-top-bar'), append(root, 'main', 'hz-main')];
  const dock = new Dock(append(main, 'div', 'hz-dock'));
  undoSteps.push(() => dock.dispose());

  const { panels } = dock;
  const canvas = append(panels.viewport.content, 'canvas', 'hz-canvas') as HTMLCanvasElement;
  canvas.setAttribute('role', 'application');
  canvas.setAttribute('aria-label', 'Scene');
  // A key that no layer handles must stay free for a shortcut.
  const window = new CanvasWindow(canvas, { embedded: true, preventedKeys: [] });
  undoSteps.push(() => window.dispose());
  const app = new Editor(window, options);
  const editor = partsOf(app);

  const { commands, log, mode } = editor;
  const showsShortcuts = new Observable(false);
  commands.add({
    ...panelCommands(dock, topBar),
    showCommands: { label: 'Search commands…', keys: ['Mod+K'], run: () => openCommandPalette(editor, topBar) },
    showShortcuts: { label: 'Keyboard shortcuts', keys: ['F1', '?'], run: () => (showsShortcuts.value = true) },
    clearConsole: { label: 'Clear console', run: () => (log.value = []) },
  });
  const listeners = new AbortController();
  undoSteps.push(() => listeners.abort());
  watchShortcuts(editor, root, listeners.signal);
  connectClipboard(editor, root, listeners.signal);
  rememberViewport(editor.viewport, listeners.signal);
  // An error that repeats on every frame brings the console forward only once.
  log.changes.add(
    (messages) => messages.at(-1)?.level === 'error' && messages.at(-1)?.count === 1 && dock.show('console'),
  );
  mode.changes.add((value) => value === 'playing' && dock.activate('viewport'));

  show(<HierarchyPanel editor={editor} bringForward={() => dock.activate('hierarchy')} />, panels.hierarchy.content);
  show(<ViewportPanel editor={editor} />, panels.viewport.content);
  show(<PropertiesPanel editor={editor} />, panels.properties.content);
  show(<AssetsPanel editor={editor} />, panels.assets.content);
  show(<ConsolePanel editor={editor} />, panels.console.content);
  panels.console.tab.replaceChildren();
  show(<ConsoleTab editor={editor} />, panels.console.tab);
  show(<TopBar editor={editor} />, topBar);
  show(<Overlays editor={editor} showsShortcuts={showsShortcuts} />, append(main, 'div'));
  return app;
}
