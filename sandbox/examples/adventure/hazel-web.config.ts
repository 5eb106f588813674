import type { EditorProject } from 'hazel-web/editor';
import { designSize, Emberdeep } from './emberdeep.js';

export default {
  designSize,
  create: (window) => new Emberdeep(window),
} satisfies EditorProject;
