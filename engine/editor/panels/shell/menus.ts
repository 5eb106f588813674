import type { EditorParts } from '../../editor.js';

/** The commands of each menu, in groups. */
const MENUS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  File: [
    ['newScene', 'openScene'],
    ['save', 'saveAs', 'download'],
    ['revertScene', 'recoverDraft'],
  ],
  Edit: [
    ['undo', 'redo'],
    ['cut', 'copy', 'paste', 'duplicate', 'delete'],
    ['selectAll', 'selectNone', 'findNode'],
  ],
  Node: [
    ['chooseNode', 'chooseChild', 'chooseComponent', 'rename'],
    ['moveUp', 'moveDown', 'moveIn', 'moveOut'],
    ['rotateLeft', 'rotateRight', 'scaleUp', 'scaleDown'],
    ['toggleHidden', 'toggleLocked'],
    ['makePrefab', 'openPrefab', 'closePrefab', 'revertPrefab', 'unpackPrefab'],
  ],
  View: [
    ['moveTool', 'rotateTool', 'scaleTool', 'resizeTool', 'shapeTool'],
    ['toggleSnapping', 'toggleGrid', 'toggleLights'],
    ['frameSelection', 'frameDesign', 'zoomIn', 'zoomOut', 'resetZoom'],
    ['expandAll', 'collapseAll'],
  ],
  Play: [['play', 'pause', 'step', 'stop']],
  Window: [
    ['showHierarchy', 'showViewport', 'showProperties', 'showAssets', 'showConsole'],
    ['nextPanel', 'previousPanel', 'maximizePanel', 'resetLayout', 'clearConsole'],
    ['showCommands', 'showShortcuts'],
  ],
};

export const MENU_TITLES = Object.keys(MENUS);

/** The names of a menu's commands, in groups. A labelled command that no menu names goes at the end of View. */
export function menuOf({ commands: { commands } }: EditorParts, title: string): readonly (readonly string[])[] {
  if (title !== 'View') return MENUS[title];
  const placed = new Set(Object.values(MENUS).flat(2));
  return [...MENUS.View, [...commands.keys()].filter((name) => commands.get(name)?.label && !placed.has(name))];
}
