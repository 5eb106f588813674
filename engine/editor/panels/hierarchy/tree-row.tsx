import type { VNode } from 'preact';
import type { EditorParts } from '../../editor.js';
import { ancestorsOf, checkedNode, isInner, labelOf, subtreeOf } from '../../model/queries.js';
import { Icon, type IconName } from '../icons.js';
import { hasMod } from '../keys.js';
import { INDENT } from './drop-place.js';
import { iconOf } from './node-kinds.js';
import { RenameField } from './rename-field.js';
import type { TreeDrag } from './tree-drag.js';
import type { TreeState } from './tree-state.js';

interface TreeRowProps {
  readonly editor: EditorParts;
  readonly state: TreeState;
  readonly drag: TreeDrag;
  readonly index: number;
  readonly isCursor: boolean;
  /** The style that puts the row in its place. */
  readonly placement: string;
}

/** The DOM id of a node's row. Node ids come from files, and may hold spaces. */
export const elementIdOf = (id: string): string => `hz-row-${id.replace(/\W/g, (each) => `-${each.charCodeAt(0)}-`)}`;

export function TreeRow({ editor, state, drag, index, isCursor, placement }: TreeRowProps): VNode {
  const { document, list } = state;
  const { id, depth, position, siblingCount, isExpanded } = list.rows[index];
  const node = checkedNode(document, id);
  const label = labelOf(node);
  const ancestors = ancestorsOf(document, id);
  const problems = editor.viewport.problems.ofNode(id).join('\n');
  const kind = isInner(id) ? `${node.type}, part of a prefab` : node.prefab ? `prefab ${node.prefab}` : node.type;
  const states = (['hidden', 'locked'] as const).filter((name) => document[name].has(id));
  const classes = {
    'hz-row': true,
    'hz-cursor': isCursor,
    'hz-instance': node.prefab !== undefined,
    'hz-inner': isInner(id),
    'hz-dimmed': !list.isFound(id) || [id, ...ancestors].some((each) => document.hidden.has(each)),
    'hz-drop-into': drag.target?.parent === id,
  };

  const rowButton = (name: string, icon: IconName, className: string, run: (event: MouseEvent) => void): VNode => (
    // The tree keeps the focus. Its keys and commands do what these buttons do.
    <button
      type="button"
      class={`hz-icon-button ${className}`}
      tabIndex={-1}
      aria-label={name}
      title={name}
      onMouseDown={(event) => event.preventDefault()}
      onDblClick={(event) => event.stopPropagation()}
      onClick={(event) => {
        event.stopPropagation();
        run(event);
      }}
    >
      <Icon name={icon} />
    </button>
  );
  const switchButton = (name: 'hidden' | 'locked', verbs: [string, string], icons: [IconName, IconName]): VNode => {
    const [isOn, isInherited] = [states.includes(name), ancestors.some((each) => document[name].has(each))];
    const className = isOn ? 'hz-switch hz-on' : isInherited ? 'hz-switch hz-inherited' : 'hz-switch';
    return rowButton(verbs[Number(isOn)], icons[Number(isOn || isInherited)], className, () =>
      editor.commands.execute('toggleNodes', { ids: [id], state: name }),
    );
  };

  return (
    <div
      id={elementIdOf(id)}
      role="treeitem"
      class={Object.entries(classes)
        .flatMap(([name, isOn]) => (isOn ? name : []))
        .join(' ')}
      style={`${placement};--hz-indent:${depth * INDENT}px`}
      aria-label={label}
      aria-description={[kind, ...states, ...(problems ? [problems] : [])].join(', ')}
      aria-level={depth + 1}
      aria-posinset={position + 1}
      aria-setsize={siblingCount}
      aria-expanded={isExpanded}
      aria-selected={document.selection.has(id)}
      data-index={index}
      draggable={state.renamedId !== id}
      onDragStart={(event) => event.target === event.currentTarget && drag.start(event, id)}
      onClick={(event) => state.goTo(index, event.shiftKey ? 'range' : hasMod(event) ? 'toggle' : 'only')}
      onDblClick={(event) => event.shiftKey || hasMod(event) || editor.commands.execute('rename')}
    >
      {isExpanded !== undefined &&
        rowButton(isExpanded ? 'Collapse' : 'Expand', isExpanded ? 'down' : 'right', 'hz-twisty', ({ altKey }) =>
          state.setExpanded(altKey ? subtreeOf(document, id) : [id], !isExpanded),
        )}
      <Icon name={node.prefab ? 'prefab' : depth === 0 ? 'scene' : iconOf(document.schemas.byType.get(node.type))} />
      {state.renamedId === id ? (
        <RenameField editor={editor} state={state} node={node} />
      ) : (
        <span class="hz-row-name hz-ellipsis" title={`${label} (${kind})`}>
          {label}
        </span>
      )}
      {problems && (
        <span class="hz-row-problem" title={problems}>
          <Icon name="warning" />
        </span>
      )}
      {switchButton('locked', ['Lock', 'Unlock'], ['unlock', 'lock'])}
      {switchButton('hidden', ['Hide in editor', 'Show in editor'], ['eye', 'eyeClosed'])}
    </div>
  );
}
