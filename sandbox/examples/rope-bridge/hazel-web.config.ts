import type { EditorProject } from 'hazel-web/editor';
import { physicsSchemas } from 'hazel-web/physics';
import { RopeBridge } from './rope-bridge.js';

export default {
  schemas: physicsSchemas,
  designSize: { width: 800, height: 600 },
  create: (window) => new RopeBridge(window),
} satisfies EditorProject;
