import type { EditorProject } from 'hazel-web/editor';
import { Shooter } from './shooter.js';

export default {
  designSize: { width: 800, height: 600 },
  create: (window) => new Shooter(window),
} satisfies EditorProject;
