import type { Command } from '../core/commands.js';
import type { EditorContext } from '../core/editor-context.js';
import { EditError } from '../model/edit-error.js';
import { clipboardCommands } from './clipboard-commands.js';
import { fileCommands } from './file-commands.js';
import { prefabCommands } from './prefab-commands.js';
import type { Workspace } from './workspace.js';

/** The commands that need the project's files, and the one with which a script answers their dialogs. */
export function workspaceCommands(context: EditorContext, workspace: Workspace): Record<string, Command> {
  const answer = ({ choice, text }: { choice?: string; text?: string } = {}): void => {
    const question = context.question.value;
    if (question && choice !== undefined && !question.choices.includes(choice))
      throw new EditError(`answer: "${choice}" is not one of: ${question.choices.join(', ')}.`);
    question?.answer(choice, text);
  };
  return {
    ...fileCommands(context, workspace),
    ...prefabCommands(context, workspace),
    ...clipboardCommands(context, workspace),
    answer: { run: answer },
  };
}
