import type { Asset } from '../../assets/asset.js';
import type { DesignSize } from '../../browser/view-layout.js';
import type { AppWindow } from '../../core/app-window.js';
import type { Application } from '../../core/application.js';
import type { OwnEventClass } from '../../diagnostics/replay/event-codec.js';
import type { SceneFile } from '../../scene-files/scene-file.js';
import type { SchemaList } from '../../schema/schema.js';

/** What the editor and the other tools need to know of a game. A project's `hazel-web.config.ts` exports it as its default. */
export interface EditorProject {
  /** The schemas of the project's own classes. The editor knows the built-in ones already. */
  readonly schemas?: SchemaList;
  /** The frame that the viewport shows, and the view that Play has. The default is 800 by 600. */
  readonly designSize?: DesignSize;
  /**
   * Creates the game for Play, and does not run it. `scene` is an asset for a copy of the open scene, unsaved changes
   * included. The default loads it into a plain `SceneLayer`.
   */
  play?(window: AppWindow, scene: Asset<SceneFile>): Application;
  /**
   * Creates the whole game as its page does, and does not run it. Relative URLs start from the project's folder. The replay
   * command, pixel tests and the tests that the inspector saves call it.
   */
  readonly create?: (window: AppWindow) => Application;
  /** The game's own event classes, for replays. */
  readonly events?: readonly OwnEventClass[];
}
