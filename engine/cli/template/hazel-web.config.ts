import type { EditorProject } from 'hazel-web/editor';
import { Game } from './src/game.js';
import { schemas } from './src/schemas.js';

/** What the tools know of the game. Replays and pixel tests call `create`, and the editor's Play calls `play`. */
export default {
  schemas,
  create: (window) => new Game(window, { assetFolder: 'public/assets/' }),
  play: (window, level) => new Game(window, { level }),
} satisfies EditorProject;
