import type { EditorProject } from 'hazel-web/editor';
import { RopeBridge } from './rope-bridge.js';

export default {
  designSize: { width: 800, height: 600 },
  create: (window) => new RopeBridge(window),
} satisfies EditorProject;
