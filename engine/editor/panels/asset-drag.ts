import type { AssetChoice } from '../workspace/asset-linker.js';

/** The `DataTransfer` type of a file that is dragged from the assets panel. It holds an `AssetChoice` as JSON. */
export const ASSET_DRAG_TYPE = 'application/x-hazel-asset';

/** Undefined for a drag of anything else. */
export function readAssetDrag(data: DataTransfer): AssetChoice | undefined {
  const text = data.getData(ASSET_DRAG_TYPE);
  return text ? JSON.parse(text) : undefined;
}
