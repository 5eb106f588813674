export { ShaderFilter, type ShaderFilterOptions } from './shader-filter.js';
