import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { EditorParts } from '../editor.js';
import { CommandButton, commandItems } from './command-items.js';
import { useObservable } from './hooks.js';
import { openMenu } from './popup-menu.js';

const ZOOM_COMMANDS = [
  ['zoomIn', 'zoomOut', 'resetZoom'],
  ['frameSelection', 'frameDesign'],
];

/** The viewport's tools, its snapping and what it shows. */
export function ViewportToolbar({ editor }: { editor: EditorParts }): VNode {
  const { settings } = editor.viewport;
  useObservable(settings.tool);
  useObservable(settings.isSnapping);
  useObservable(settings.showsGrid);
  useObservable(settings.showsLights);
  useObservable(editor.mode);
  useObservable(editor.document);
  const percent = Math.round(useObservable(settings.zoom) * 100);
  const showZooms = ({ currentTarget }: Event): void =>
    void openMenu({ from: currentTarget as HTMLElement, label: 'Zoom', items: commandItems(editor, ZOOM_COMMANDS) });

  return (
    <div class="hz-toolbar hz-viewport-toolbar" role="group" aria-label="Viewport tools">
      <CommandButton editor={editor} name="moveTool" icon="move" />
      <CommandButton editor={editor} name="rotateTool" icon="rotate" />
      <CommandButton editor={editor} name="scaleTool" icon="scale" />
      <CommandButton editor={editor} name="resizeTool" icon="resize" />
      <CommandButton editor={editor} name="shapeTool" icon="polygon" />
      <span class="hz-separator" />
      <CommandButton editor={editor} name="toggleSnapping" icon="magnet" />
      <StepField editor={editor} />
      <span class="hz-separator" />
      <CommandButton editor={editor} name="toggleGrid" icon="grid" />
      <CommandButton editor={editor} name="toggleLights" icon="light" />
      <span class="hz-spacer" />
      <CommandButton editor={editor} name="frameSelection" icon="frame" />
      <CommandButton editor={editor} name="zoomOut" icon="remove" />
      <button type="button" class="hz-zoom" aria-label={`Zoom: ${percent}%`} aria-haspopup="menu" onClick={showZooms}>
        {percent}%
      </button>
      <CommandButton editor={editor} name="zoomIn" icon="add" />
    </div>
  );
}

/** The step that the present tool snaps to. */
function StepField({ editor }: { editor: EditorParts }): VNode {
  const { tool, gridSize, angleStep, scaleStep } = editor.viewport.settings;
  const [label, command, setting] =
    tool.value === 'rotate'
      ? ['Degrees', 'setAngleStep', angleStep]
      : tool.value === 'scale'
        ? ['Step', 'setScaleStep', scaleStep]
        : ['Grid', 'setGridSize', gridSize];
  const value = useObservable(setting);
  const field = useRef<HTMLInputElement>(null);
  // Other renders must leave what is being typed alone.
  useLayoutEffect(() => void ((field.current as HTMLInputElement).value = String(value)), [setting, value]);
  const apply = ({ currentTarget }: Event): void => {
    const input = currentTarget as HTMLInputElement;
    editor.commands.execute(command, Number(input.value.replace(',', '.')));
    // A value that was refused gives way to the one in use.
    input.value = String(setting.value);
  };
  return (
    <label class="hz-step" title="The step that snapping uses. Holding Ctrl in a drag turns snapping on or off.">
      {label}
      <input type="text" inputMode="decimal" ref={field} onChange={apply} />
    </label>
  );
}
