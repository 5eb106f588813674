export type { EditorProject } from './core/project.js';
export type { ProjectFiles, ProjectNotice, StoredFile } from './core/project-files.js';
export { Editor, type EditorOptions } from './editor.js';
export { startEditor } from './start-editor.js';
export { type BrowserFiles, type BrowserFilesOptions, browserFiles } from './workspace/browser-files.js';
