import type { DesignSize } from '../../browser/view-layout.js';
import type { Application } from '../../core/application.js';
import type { SchemaSet } from '../../schema/schema-set.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { CommandLayer } from './commands.js';
import type { MessageLog } from './message-log.js';
import type { Observable } from './observable.js';
import type { EditorProject } from './project.js';
import type { ProjectFiles } from './project-files.js';

/** Something to ask the user in a dialog. */
export interface Question {
  readonly title: string;
  readonly message?: string;
  /** The buttons. Enter takes the first. */
  readonly choices: readonly string[];
  /** With this, the dialog has a text field. */
  readonly field?: { readonly label: string; readonly value: string };
  /** With this, the dialog has a list to choose from, and the chosen item is the answer's `text`. */
  readonly list?: { readonly label: string; readonly items: readonly string[] };
  /** Closes the dialog. Escape answers with no choice. */
  answer(choice: string | undefined, text?: string): void;
}

/** What all the parts of the editor share. */
export interface EditorContext {
  readonly app: Application;
  readonly project: EditorProject;
  readonly files: ProjectFiles;
  /** The built-in schemas and the project's. */
  readonly schemas: SchemaSet;
  readonly designSize: DesignSize;
  readonly commands: CommandLayer;
  readonly log: MessageLog;
  /** The open scene. */
  readonly document: Observable<SceneDocument | undefined>;
  /** While this is not "editing", a game is running on a copy, and the document takes no edits. */
  readonly mode: Observable<'editing' | 'playing' | 'paused'>;
  /** The dialog that is open. */
  readonly question: Observable<Question | undefined>;
}

/** What commands ask about the open scene. Each function reads the state at the time of its call. */
export interface EditingState {
  /** The open scene. Call it only while there is one. */
  readonly current: () => SceneDocument;
  /** Whether a scene is open and takes edits. */
  readonly isEditing: () => boolean;
  /** Whether the scene takes edits and has a selected node. */
  readonly hasSelection: () => boolean;
}

export function editingStateOf({ document, mode }: EditorContext): EditingState {
  const current = (): SceneDocument => document.value as SceneDocument;
  const isEditing = (): boolean => document.value !== undefined && mode.value === 'editing';
  return { current, isEditing, hasSelection: () => isEditing() && current().selection.ids.length > 0 };
}

/** Shows a dialog, and resolves to the answer. A dialog that is still open is dismissed. */
export function ask(
  { question }: EditorContext,
  asked: Omit<Question, 'answer'>,
): Promise<{ choice: string | undefined; text: string }> {
  question.value?.answer(undefined);
  return new Promise((resolve) => {
    question.value = {
      ...asked,
      answer(choice, text = asked.field?.value ?? asked.list?.items[0] ?? '') {
        question.value = undefined;
        resolve({ choice, text });
      },
    };
  });
}
