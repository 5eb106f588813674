import dockview from 'dockview/dist/styles/dockview.css';
import assets from './assets/assets-panel.css';
import consolePanel from './console-panel.css';
import dock from './dock.css';
import hierarchy from './hierarchy/hierarchy-panel.css';
import menu from './popup-menu.css';
import fields from './properties/fields/fields.css';
import properties from './properties/properties-panel.css';
import dialogs from './shell/dialogs.css';
import shell from './shell/shell.css';
import theme from './theme.css';
import viewport from './viewport-panel.css';
import viewportToolbar from './viewport-toolbar.css';

/** Gives a page the editor's styles, and returns a function that takes them away. */
export function addStyles(page: Document): () => void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    [
      dockview,
      theme,
      dock,
      menu,
      shell,
      dialogs,
      hierarchy,
      viewport,
      viewportToolbar,
      properties,
      fields,
      assets,
      consolePanel,
    ].join('\n'),
  );
  page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
  return () => (page.adoptedStyleSheets = page.adoptedStyleSheets.filter((each) => each !== sheet));
}
