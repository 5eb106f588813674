import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Message } from '../../core/message-log.js';
import type { Observable } from '../../core/observable.js';
import type { EditorParts } from '../../editor.js';
import { useObservable, useSubscription } from '../hooks.js';
import { Icon } from '../icons.js';
import { QuestionDialog } from './question-dialog.js';
import { ShortcutsDialog } from './shortcuts-dialog.js';

/** How long a toast stays, in milliseconds: a base, and more for each character to read. */
const [TOAST_TIME, TOAST_TIME_PER_CHARACTER] = [3000, 40];

/** What appears over the panels: dialogs and toasts. */
export function Overlays({
  editor,
  showsShortcuts,
}: {
  editor: EditorParts;
  showsShortcuts: Observable<boolean>;
}): VNode {
  const question = useObservable(editor.question);
  // Each question gets a dialog of its own, with a fresh field.
  const key = useMemo(() => Symbol(), [question]);
  const isListShown = useObservable(showsShortcuts) && !question;
  return (
    <>
      <Toast editor={editor} />
      {question && <QuestionDialog key={key} question={question} />}
      {isListShown && <ShortcutsDialog editor={editor} onClose={() => (showsShortcuts.value = false)} />}
    </>
  );
}

/** Shows the latest warning for a few seconds. The console keeps it. */
function Toast({ editor: { log } }: { editor: EditorParts }): VNode {
  const [warning, setWarning] = useState<Message>();
  const timer = useRef(0);
  useSubscription(log.changes, (messages) => {
    const last = messages.at(-1);
    if (last?.level !== 'warning') return;
    setWarning(last);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(
      () => setWarning(undefined),
      TOAST_TIME + TOAST_TIME_PER_CHARACTER * last.text.length,
    );
  });
  useLayoutEffect(() => () => clearTimeout(timer.current), []);
  return (
    <div class="hz-toasts" role="status" aria-label="Warnings">
      {warning && (
        <div class="hz-toast" key={warning.count}>
          <Icon name="warning" />
          <span>{warning.text}</span>
        </div>
      )}
    </div>
  );
}
