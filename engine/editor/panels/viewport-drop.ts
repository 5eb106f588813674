import type { EditorParts } from '../editor.js';
import { roundTo } from '../viewport/tidy.js';
import { ASSET_DRAG_TYPE, readAssetDrag } from './asset-drag.js';

/** Adds an asset that is dropped on the canvas where it lands. Returns a function that stops this. */
export function watchAssetDrops({ app, commands, viewport }: EditorParts, canvas: HTMLCanvasElement): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;
  const accept = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes(ASSET_DRAG_TYPE)) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = 'copy';
  };
  const drop = (event: DragEvent): void => {
    const asset = event.dataTransfer && readAssetDrag(event.dataTransfer);
    if (!asset) return;
    event.preventDefault();
    const { x, y } = viewport.viewToWorld({
      x: (event.offsetX / canvas.clientWidth) * app.window.width,
      y: (1 - event.offsetY / canvas.clientHeight) * app.window.height,
    });
    const { isSnapping, gridSize } = viewport.settings;
    const step = isSnapping.value === (event.ctrlKey || event.metaKey) ? 1 : gridSize.value;
    commands.execute('addAsset', { ...asset, x: roundTo(x, step), y: roundTo(y, step) });
    canvas.focus({ preventScroll: true });
  };
  canvas.addEventListener('dragenter', accept, { signal });
  canvas.addEventListener('dragover', accept, { signal });
  canvas.addEventListener('drop', drop, { signal });
  return () => listeners.abort();
}
