export type { EditorProject } from './core/project.js';
export type { ProjectFiles, ProjectNotice, StoredFile } from './core/project-files.js';
export { Editor, type EditorOptions } from './editor.js';
export { startEditor } from './start-editor.js';
