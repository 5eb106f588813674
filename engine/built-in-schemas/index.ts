export { builtInSchemas } from './all.js';
export * from './assets/index.js';
export * from './components/index.js';
export * from './filters/index.js';
export * from './nodes/index.js';
export * from './widgets/index.js';
