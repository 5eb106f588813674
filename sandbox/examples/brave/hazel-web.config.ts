import type { EditorProject } from 'hazel-web/editor';
import { Brave } from './brave.js';

export default {
  designSize: { width: 800, height: 600 },
  create: (window) => new Brave(window),
} satisfies EditorProject;
