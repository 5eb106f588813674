import type { Layer } from '../../core/layer.js';

/** Layers that belong to a tool, such as the inspector. Traces, snapshots and checksums leave them out. */
export const toolLayers: WeakSet<Layer> = /* @__PURE__ */ new WeakSet();
