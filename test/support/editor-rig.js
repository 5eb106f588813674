import { HeadlessWindow } from 'hazel-web';
import { Editor } from 'hazel-web/editor';
import { memoryFiles } from './memory-files.js';

/**
 * A headless editor that has finished starting, on texts by their paths or on the `files` of an earlier one. `run`
 * executes a command and waits for its files or its dialog.
 */
export async function editorRig(source = {}, project = {}) {
  const files = source.read ? source : memoryFiles(source);
  const editor = new Editor(new HeadlessWindow(), { files, project });
  const run = (command, value) => {
    editor.execute(command, value);
    return editor.idle();
  };
  await editor.idle();
  return {
    editor,
    files,
    run,
    answer: (choice, text) => run('answer', { choice, text }),
    /** The records of the open scene, or of a saved file. */
    nodes: (path) => JSON.parse(path ? files.texts.get(path) : editor.sceneText).nodes,
    close() {
      editor.close();
      return editor.idle();
    },
  };
}
