import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { useRefresh } from '../hooks.js';
import { Icon } from '../icons.js';
import { Members, type MembersProps } from './fields/members.js';

/** What all the sections of the panel share. */
export const SectionContext = createContext({
  isReadOnly: false,
  /** The user's choices, by title. They outlast the selection. */
  areOpen: new Map<string, boolean>(),
});

interface SectionProps {
  readonly title: string;
  readonly members: MembersProps;
  readonly startsFolded?: boolean;
  /** Controls for the end of the heading. */
  readonly controls?: ComponentChildren;
  readonly problems?: readonly string[];
}

/** Some rows under a heading that folds them. Folded rows are not rendered. */
export function Section({ title, members, startsFolded, controls, problems = [] }: SectionProps): JSX.Element {
  const { areOpen } = useContext(SectionContext);
  const refresh = useRefresh();
  const isOpen = areOpen.get(title) ?? !startsFolded;
  const isMarked = (key: string): boolean => Object.hasOwn(members.properties, key) && Boolean(members.markOf?.(key));
  const marked = isOpen ? 0 : members.keys.filter(isMarked).length;
  const toggle = (): void => {
    areOpen.set(title, !isOpen);
    refresh();
  };
  return (
    <div class="hz-section" role="group" aria-label={title}>
      <div class="hz-section-heading">
        <button type="button" class="hz-section-title" aria-expanded={isOpen} onClick={toggle}>
          <Icon name={isOpen ? 'down' : 'right'} />
          <span class="hz-ellipsis">{title}</span>
          {marked > 0 && <small>{marked} changed</small>}
        </button>
        {controls && <Editable>{controls}</Editable>}
      </div>
      <Problems messages={problems} />
      {isOpen && members.keys.length > 0 && (
        <Editable class="hz-section-rows">
          <Members {...members} />
        </Editable>
      )}
    </div>
  );
}

/** Controls that are disabled while the game is playing. */
export function Editable(props: { class?: string; children: ComponentChildren }): JSX.Element {
  return <fieldset role="none" disabled={useContext(SectionContext).isReadOnly} {...props} />;
}

/** The panel shows no more problems than this for one section. */
const MAX_PROBLEMS = 3;

export function Problems({ messages }: { messages: readonly string[] }): JSX.Element {
  const lines = [...new Set(messages)].slice(0, MAX_PROBLEMS).map((message) => (
    <p class="hz-problem" key={message}>
      <Icon name="warning" />
      <span title={message}>{message}</span>
    </p>
  ));
  return <>{lines}</>;
}
