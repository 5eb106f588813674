import type { EditorProject } from 'hazel-web/editor';
import { Game } from './src/game.js';
import { schemas } from './src/schemas.js';

/** What `npm run edit` knows of the game. Play runs the game with the open scene as its level. */
export default {
  schemas,
  play: (window, level) => new Game(window, { level }),
} satisfies EditorProject;
