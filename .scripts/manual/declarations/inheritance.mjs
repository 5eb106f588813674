/**
 * Gives each declaration `inherited`, a list of `{ name, from, isOptional }`, where `from` is the id of the export whose page
 * describes the member. What comes from a base that is not exported becomes the declaration's own member.
 */
export function resolveInheritance(declarations) {
  const byId = new Map(declarations.map((each) => [each.id, each]));
  const resolved = new Map();
  const resolve = (id) => {
    if (!resolved.has(id)) resolved.set(id, inherit(byId.get(id), byId.get(id).bases.map(resolve), resolved));
    return resolved.get(id);
  };
  return declarations.map(({ id }) => resolve(id));
}

const ownMember = ({ members }, name) => members.find((each) => each.name === name && !each.isStatic);

function inherit({ properties, ...declaration }, bases, resolved) {
  /** The nearest base's member of that name, and the declaration that describes it. */
  const find = (name) => {
    for (const base of bases) {
      const owner = resolved.get(base.inherited.find((each) => each.name === name)?.from) ?? base;
      if (ownMember(owner, name)) return { owner, member: ownMember(owner, name) };
    }
    return {};
  };
  const members = declaration.members.map((member) => withBaseDoc(member, find(member.name).member));
  const inherited = [];
  for (const { name, isOptional } of properties) {
    const { owner, member } = ownMember(declaration, name) ? {} : find(name);
    if (owner?.entry) inherited.push({ name, from: owner.id, isOptional });
    else if (member) members.push(isOptional ? asOptional(member) : member);
  }
  const { owner, member } = ownMember(declaration, 'constructor') ? {} : find('constructor');
  if (member && declaration.kind === 'class')
    members.unshift(withCode(member, (code) => code.replace(`new ${owner.name}`, `new ${declaration.name}`)));
  return { ...declaration, members, inherited };
}

/** An override with no comment has the comment of the member that it overrides. */
function withBaseDoc(member, base) {
  if (!base || member.kind === 'constructor' || member.signatures.some(({ doc }) => doc)) return member;
  return { ...member, signatures: member.signatures.with(0, { ...member.signatures[0], doc: base.signatures[0].doc }) };
}

const withCode = (member, change) => ({
  ...member,
  signatures: member.signatures.map((each) => ({ ...each, code: change(each.code) })),
});

const asOptional = (member) => withCode(member, (code) => code.replace(/^((?:readonly )?\w+):/, '$1?:'));
