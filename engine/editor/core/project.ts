import type { Asset } from '../../assets/asset.js';
import type { DesignSize } from '../../browser/view-layout.js';
import type { AppWindow } from '../../core/app-window.js';
import type { Application } from '../../core/application.js';
import type { SceneFile } from '../../scene-files/scene-file.js';
import type { SchemaList } from '../../schema/schema.js';

/** What the editor needs to know of a game. A project's `hazel-web.config.ts` exports it as its default. */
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
}
