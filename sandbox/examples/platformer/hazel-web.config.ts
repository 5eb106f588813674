import type { EditorProject } from 'hazel-web/editor';
import { Platformer } from './platformer.js';

export default {
  designSize: { width: 800, height: 600 },
  create: (window) => new Platformer(window),
} satisfies EditorProject;
