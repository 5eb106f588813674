import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Message } from '../core/message-log.js';
import type { EditorParts } from '../editor.js';
import { CommandButton } from './command-items.js';
import { useObservable } from './hooks.js';
import { Icon } from './icons.js';

const LEVELS = { error: 'Errors', warning: 'Warnings', info: 'Notes' } as const;

/** Repeats count too. */
const countOf = (messages: readonly Message[], level: string): number =>
  messages.reduce((sum, message) => sum + (message.level === level ? message.count : 0), 0);

/** The editor's and the game's messages, oldest first. It follows new ones until the user scrolls up. */
export function ConsolePanel({ editor }: { editor: EditorParts }): VNode {
  const messages = useObservable(editor.log);
  const [muted, setMuted] = useState<Partial<Record<string, boolean>>>({});
  const list = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const follow = (): void => {
    if (isFollowing.current) list.current?.scrollTo(0, list.current.scrollHeight);
  };
  useLayoutEffect(follow, [messages, muted]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(list.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  return (
    <>
      <div class="hz-toolbar hz-console-levels">
        {Object.entries(LEVELS).map(([level, label]) => (
          <button
            key={level}
            type="button"
            class={`hz-level-${level}`}
            aria-pressed={!muted[level]}
            onClick={() => setMuted({ ...muted, [level]: !muted[level] })}
          >
            <Icon name={level as Message['level']} />
            {label} {countOf(messages, level)}
          </button>
        ))}
        <span class="hz-spacer" />
        <CommandButton editor={editor} name="clearConsole" icon="trash" />
      </div>
      <div
        ref={list}
        class="hz-console hz-list"
        role="log"
        aria-label="Messages"
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
          isFollowing.current = scrollTop + clientHeight > scrollHeight - 8;
        }}
      >
        {messages.map((message, index) => !muted[message.level] && <Line key={index} message={message} />)}
        {messages.length === 0 && <p class="hz-empty">No messages.</p>}
      </div>
    </>
  );
}

function Line({ message: { level, text, detail, count } }: { message: Message }): VNode {
  return (
    <div class={`hz-message hz-level-${level}`}>
      <span role="img" aria-label={level}>
        <Icon name={level} />
      </span>
      {detail ? (
        <details>
          <summary>{text}</summary>
          <pre>{detail}</pre>
        </details>
      ) : (
        <div>{text}</div>
      )}
      {/* A screen reader would otherwise read out a count that rises on every frame. */}
      {count > 1 && (
        <span class="hz-badge" aria-live="off">
          {count}
        </span>
      )}
    </div>
  );
}

/** The console's tab, with the number of errors or else of warnings. */
export function ConsoleTab({ editor }: { editor: EditorParts }): VNode {
  const messages = useObservable(editor.log);
  const level = countOf(messages, 'error') > 0 ? 'error' : 'warning';
  const count = countOf(messages, level);
  return (
    <>Console{count > 0 && <span class={`hz-badge hz-level-${level}`} data-count={count > 99 ? '99+' : count} />}</>
  );
}
