// Helpers for the tokens of `marked`.

const childrenOf = (token) =>
  token.type === 'table' ? [token.header, ...token.rows].flat() : (token.items ?? token.tokens ?? []);

/** Each token with all the tokens inside it, in the order of the text. */
export function flatten(tokens, into = []) {
  for (const token of tokens) {
    into.push(token);
    flatten(childrenOf(token), into);
  }
  return into;
}

/** The text of tokens on one line, without samples and without HTML. */
export const plainText = (tokens) => tokens.map(textOf).join('').replace(/\s+/g, ' ').trim();

function textOf(token) {
  const inner = () => childrenOf(token).map(textOf);
  switch (token.type) {
    case 'code':
    case 'html':
    case 'def':
      return token.block === false ? '' : ' ';
    case 'table':
      return token.rows
        .map((cells) => ` ${cells.map(textOf).filter(Boolean).join(' · ').replace(/\.?$/, '.')} `)
        .join('');
    case 'list':
      return ` ${inner().join(' ')} `;
    case 'paragraph':
    case 'blockquote':
      return ` ${inner().join('')} `;
    default:
      return token.tokens ? inner().join('') : (token.text ?? ' ');
  }
}
