export { colorNodeSchema } from './color-node.js';
export { spriteSchema } from './sprite.js';
