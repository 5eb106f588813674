import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Question } from '../../core/editor-context.js';
import { Dialog } from './dialog.js';

/** The dialog of one question. Enter takes the first choice, unless another button has the focus. */
export function QuestionDialog({ question }: { question: Question }): VNode {
  const { title, message, choices, field, list } = question;
  const input = useRef<HTMLInputElement>(null);
  const select = useRef<HTMLSelectElement>(null);
  const answer = (choice: string): void =>
    question.answer(choice, input.current?.value ?? list?.items[select.current?.selectedIndex ?? 0]);

  useLayoutEffect(() => {
    if (select.current) select.current.selectedIndex = 0;
    // Typing replaces a file's name, and leaves its folder and its extension.
    const [, folder, name] = /^(.*\/|)([^.]*)/s.exec(field?.value ?? '') as RegExpExecArray;
    input.current?.setSelectionRange(folder.length, folder.length + name.length);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    answer(choices[0]);
  }

  return (
    <Dialog title={title} message={message} onCancel={() => question.answer(undefined)}>
      {field && (
        <label>
          {field.label}
          <input ref={input} defaultValue={field.value} spellcheck={false} autocomplete="off" onKeyDown={onKeyDown} />
        </label>
      )}
      {list && (
        <select
          ref={select}
          aria-label={list.label}
          size={10}
          onKeyDown={onKeyDown}
          onDblClick={() => answer(choices[0])}
        >
          {list.items.map((item, index) => (
            <option key={index}>{item}</option>
          ))}
        </select>
      )}
      <div class="hz-dialog-buttons">
        {choices.map((choice, index) => (
          <button key={choice} type="button" class={index === 0 ? 'hz-primary' : ''} onClick={() => answer(choice)}>
            {choice}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
