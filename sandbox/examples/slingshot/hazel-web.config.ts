import type { EditorProject } from 'hazel-web/editor';
import { schemas } from './schemas.js';
import { Slingshot } from './slingshot.js';

export default {
  schemas,
  designSize: { width: 800, height: 600 },
  create: (window) => new Slingshot(window),
  // The sandbox and the edit command serve the assets' folder at different URLs, and the scene lies somewhere in it.
  play: (window, scene) => new Slingshot(window, [scene], String(scene.address).replace(/(.*\/assets\/).*/, '$1')),
} satisfies EditorProject;
