// The links from a declaration to those that it extends, that extend it and that use it.
import { chips, linkToDeclaration } from './signatures.mjs';

/** Maps each declaration's id to its related declarations, by the title of each relation. */
export function relationsOf(declarations, { byId }) {
  const relations = new Map(
    declarations.map(({ id }) => [id, { Extends: [], 'Extended by': [], 'Used by': [], 'Similar name': [] }]),
  );
  const ancestorsOf = ({ bases }) => bases.flatMap((id) => [byId.get(id), ...ancestorsOf(byId.get(id))]);
  /** A base that is not exported also stands for its own bases. */
  const parentsOf = ({ bases }) => bases.flatMap((id) => [id, ...(byId.get(id).entry ? [] : parentsOf(byId.get(id)))]);

  for (const declaration of declarations) {
    const { id, name, entry, signatures, members, bases } = declaration;
    relations.get(id).Extends = ancestorsOf(declaration);
    // A name that differs from another only by case has an id of its own, and the other is a click away.
    const namesake = id !== name && entry && declarations.find((each) => each.id.toLowerCase() === name.toLowerCase());
    if (namesake) {
      relations.get(id)['Similar name'].push(namesake);
      relations.get(namesake.id)['Similar name'].push(declaration);
    }
    if (!entry) continue;
    for (const parent of parentsOf(declaration)) relations.get(parent)['Extended by'].push(declaration);
    const all = [...signatures, ...members.flatMap((member) => member.signatures)];
    for (const used of new Set(all.flatMap(({ links }) => Object.values(links)))) {
      // A class that users construct is used almost everywhere. For the rest, this list says where one comes from.
      const { kind, isValue } = byId.get(used);
      if (used !== id && !bases.includes(used) && !(kind === 'class' && isValue))
        relations.get(used)['Used by'].push(declaration);
    }
  }
  return relations;
}

export function relationList({ id }, relations) {
  const rows = Object.entries(relations.get(id)).filter(([, related]) => related.length > 0);
  const row = ([title, related]) => `<dt>${title}</dt><dd>${chips([...new Set(related)].map(linkToDeclaration))}</dd>`;
  return rows.length > 0 ? `<dl class="relations">${rows.map(row).join('')}</dl>` : '';
}
