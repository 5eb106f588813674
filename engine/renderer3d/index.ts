export { drawText3D, type TextFigureStyle } from './draw-text-3d.js';
export type {
  CircleFigureStyle,
  FigureStyle,
  LineFigureStyle,
  TextureFigureStyle,
  TilingFigureStyle,
} from './figure-style.js';
export { Matrix4 } from './matrix4.js';
export { OrbitController } from './orbit-controller.js';
export type { OrbitControllerOptions } from './orbit-options.js';
export { Picker } from './picker.js';
export { Renderer3D } from './renderer-3d.js';
