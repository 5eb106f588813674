export { type EnableInspectorOptions, enableInspector } from './enable-inspector.js';
export { Inspector, type InspectorOptions } from './inspector.js';
export type { InspectorPanel } from './inspector-panel.js';
