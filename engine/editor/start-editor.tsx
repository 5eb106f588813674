import { render } from 'preact';
import { CanvasWindow } from '../browser/canvas-window.js';
import { checkProject } from './core/check-project.js';
import { Editor, type EditorOptions, partsOf } from './editor.js';
import { AssetsPanel } from './panels/assets/assets-panel.js';
import { ConsolePanel } from './panels/console-panel.js';
import { Dock } from './panels/dock.js';
import { HierarchyPanel } from './panels/hierarchy/hierarchy-panel.js';
import { PropertiesPanel } from './panels/properties/properties-panel.js';
import { addStyles } from './panels/styles.js';
import { ViewportPanel } from './panels/viewport-panel.js';

/** Fills an element with the editor and its panels, and runs it. Give the element a height. `close()` empties it. */
export function startEditor(element: HTMLElement, options: EditorOptions): Editor {
  checkProject('startEditor', options.project ?? {});
  const page = element.ownerDocument;
  addStyles(page);
  const root = element.appendChild(Object.assign(page.createElement('div'), { className: 'hz-editor' }));
  const dock = new Dock(root.appendChild(Object.assign(page.createElement('main'), { className: 'hz-dock' })));
  const canvas = Object.assign(page.createElement('canvas'), { className: 'hz-canvas' });
  dock.panels.viewport.content.append(canvas);
  const editor = new Editor(new CanvasWindow(canvas, { embedded: true }), options);
  const parts = partsOf(editor);
  render(<HierarchyPanel editor={parts} />, dock.panels.hierarchy.content);
  render(<ViewportPanel editor={parts} />, dock.panels.viewport.content);
  render(<PropertiesPanel editor={parts} />, dock.panels.properties.content);
  render(<AssetsPanel editor={parts} />, dock.panels.assets.content);
  render(<ConsolePanel editor={parts} />, dock.panels.console.content);
  editor.run();
  return editor;
}
