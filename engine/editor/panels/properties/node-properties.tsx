import type { JSX } from 'preact';
import { type ExpandedNode, topIdOf } from '../../../scene-files/scene-data.js';
import { nodeSchema } from '../../../schema/node-schema.js';
import { sectionsOf } from '../../../schema/node-sections.js';
import { labelOf } from '../../model/queries.js';
import { fileNameOf } from '../../workspace/project-paths.js';
import { Icon } from '../icons.js';
import { Components } from './components.js';
import type { DocumentHost } from './field-host.js';
import { TextInput } from './fields/text-input.js';
import { commonOf, isMixed } from './fields/values.js';
import { membersOfItems } from './item-members.js';
import { Editable, Problems, Section } from './section.js';

interface NodesProps {
  readonly host: DocumentHost;
  readonly nodes: readonly ExpandedNode[];
}

/** All that the panel shows for the selected nodes. */
export function NodeProperties({ host, nodes }: NodesProps): JSX.Element {
  const members = membersOfItems(host, nodes, nodeSchema);
  const names = nodes.map(({ properties: { name = '' } }) => (typeof name === 'string' ? name : JSON.stringify(name)));
  const type = commonOf(nodes.map((node) => node.type));
  const kind = nodes.length === 1 ? nodes[0].type : type ? `${nodes.length} × ${type}` : `${nodes.length} nodes`;
  return (
    <>
      <Editable class="hz-node-header">
        <TextInput
          label="Name"
          text={commonOf(names) ?? ''}
          placeholder={isMixed(names) ? 'Mixed' : nodes.length === 1 ? labelOf(nodes[0]) : 'Name'}
          apply={(name) => members.change('Rename', () => ({ name }))}
        />
        <span class="hz-node-type hz-ellipsis" title={kind}>
          {kind}
        </span>
      </Editable>
      <PrefabBar host={host} nodes={nodes} />
      <Problems messages={nodes.flatMap(({ id }) => host.editor.viewport.problems.get(id) ?? [])} />
      {sectionsOf(members, host.schemas).map(({ keys, ...section }) => (
        <Section key={section.title} {...section} members={{ ...members, keys }} />
      ))}
      <Components host={host} nodes={nodes} />
    </>
  );
}

function PrefabBar({ host: { document, editor }, nodes }: NodesProps): JSX.Element | null {
  const prefabs = nodes.map(({ id }) => document.records.record(topIdOf(id))?.prefab);
  if (prefabs.includes(undefined)) return null;
  const prefab = commonOf(prefabs);
  const button = (text: string, command: string, title: string): JSX.Element => (
    <button type="button" title={title} onClick={() => editor.commands.execute(command)}>
      {text}
    </button>
  );
  return (
    <Editable class="hz-prefab-bar">
      <Icon name="prefab" />
      <span class="hz-ellipsis" title={prefab}>
        {prefab === undefined ? 'Mixed' : fileNameOf(prefab).replace(/\.scene\.json$/, '')}
      </span>
      {prefab !== undefined && button('Open', 'openPrefab', "Edit the prefab's file")}
      {button('Revert', 'revertPrefab', 'Remove the overrides of the whole instance')}
      {button('Unpack', 'unpackPrefab', 'Turn the instance into nodes of this scene')}
    </Editable>
  );
}
