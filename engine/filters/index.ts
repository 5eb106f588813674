export { BloomFilter, type BloomFilterOptions } from './bloom-filter.js';
export { BlurFilter, type BlurFilterOptions } from './blur-filter.js';
export { ShaderFilter, type ShaderFilterOptions } from './shader-filter.js';
