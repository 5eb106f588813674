import { describe } from '../../checks/checks.js';
import { boundsOf } from '../../math/geometry.js';
import type { Command } from '../core/commands.js';
import type { Observable } from '../core/observable.js';
import { EditError } from '../model/edit-error.js';
import { subtreeOf, topmostOf } from '../model/queries.js';
import type { ToolContext } from './handle.js';
import type { Navigation } from './navigation.js';
import { outlineOf } from './outlines.js';
import type { Tool, ViewportSettings } from './settings.js';

/** The zooms that the keys step through. */
const ZOOMS = [0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 32, 64];

/** The commands that change the view and the tools' settings, and never the document. */
export function viewCommands(
  settings: ViewportSettings,
  navigation: Navigation,
  contextOf: () => ToolContext | undefined,
): Record<string, Command> {
  const { zoom } = settings;
  // While a game runs, these keys are the game's.
  const isEnabled = (): boolean => contextOf() !== undefined;
  const command = (label: string, keys: string[], run: () => unknown, isChecked?: () => boolean): Command => ({
    label,
    keys,
    run,
    isEnabled,
    isChecked,
  });
  const tool = (name: Tool, label: string, key: string): Command =>
    command(
      label,
      [key],
      () => (settings.tool.value = name),
      () => settings.tool.value === name,
    );
  const toggle = (setting: Observable<boolean>, label: string, key: string): Command =>
    command(
      label,
      [key],
      () => (setting.value = !setting.value),
      () => setting.value,
    );
  const step = (setting: Observable<number>, what: string): Command => ({
    run: (value: number) => (setting.value = checkedStep(what, value)),
  });

  function frameSelection(): void {
    const { document, tree } = contextOf() as ToolContext;
    const { ids } = document.selection;
    const nodes = topmostOf(document, ids.length > 0 ? ids : [document.rootId]).flatMap((id) =>
      subtreeOf(document, id),
    );
    const corners = nodes.flatMap((id) => tree.mirrors.get(id) ?? []).flatMap(({ node }) => outlineOf(node));
    navigation.frame(boundsOf(corners), Math.max(zoom.value, 2));
  }

  return {
    moveTool: tool('move', 'Move tool', 'W'),
    rotateTool: tool('rotate', 'Rotate tool', 'E'),
    scaleTool: tool('scale', 'Scale tool', 'R'),
    resizeTool: tool('resize', 'Size and anchor tool', 'T'),
    shapeTool: tool('shape', 'Shape and joint tool', 'C'),
    toggleSnapping: toggle(settings.isSnapping, 'Snap', 'S'),
    toggleGrid: toggle(settings.showsGrid, 'Show grid', 'G'),
    toggleLights: toggle(settings.showsLights, 'Show lighting', 'L'),
    setGridSize: step(settings.gridSize, 'The grid size'),
    setAngleStep: step(settings.angleStep, 'The angle step'),
    setScaleStep: step(settings.scaleStep, 'The scale step'),
    frameSelection: command('Frame selection', ['F'], frameSelection),
    frameDesign: command('Frame design size', ['Shift+F'], () => navigation.frameDesign()),
    zoomIn: command('Zoom in', ['=', '+'], () =>
      navigation.zoomTo(ZOOMS.find((each) => each > zoom.value * 1.01) ?? Infinity),
    ),
    zoomOut: command('Zoom out', ['-'], () =>
      navigation.zoomTo(ZOOMS.findLast((each) => each < zoom.value / 1.01) ?? 0),
    ),
    resetZoom: command('Zoom to 100%', ['0'], () => navigation.zoomTo(1)),
  };
}

function checkedStep(what: string, value: number): number {
  if (typeof value === 'number' && value >= 0.001 && value <= 1e6) return value;
  throw new EditError(`${what} must be a number from 0.001 to 1000000, but got ${describe(value)}.`);
}
