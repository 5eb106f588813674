export type { CellArea } from './cost-table.js';
export { type FindPathOptions, findPath, type Path } from './find-path.js';
export { FlowField } from './flow-field.js';
export { type LayerPathGridOptions, pathGridOf } from './layer-path-grid.js';
export { type CellOrPoint, PathGrid, type PathGridOptions } from './path-grid.js';
