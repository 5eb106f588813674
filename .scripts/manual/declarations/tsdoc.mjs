/**
 * The TSDoc comment in front of a node, as `{ text, tags }`, or undefined. Each tag is `{ tag, name, text }`, where only
 * `@param` and `@typeParam` have a name.
 */
export function docOf(node) {
  const trivia = node.getSourceFile().text.slice(node.pos, node.getStart());
  const comment = trivia.match(/\/\*\*[^]*?\*\//g)?.at(-1);
  if (!comment) return undefined;

  const blocks = [{ lines: [] }];
  let isInFence = false;
  for (const raw of comment.slice(3, -2).split(/\r?\n/)) {
    const line = raw.replace(/^\s*\*? ?/, '');
    const [, tag, rest] = (!isInFence && /^@(\w+) ?(.*)/.exec(line)) || [];
    if (tag) blocks.push({ tag, lines: [rest] });
    else blocks.at(-1).lines.push(line);
    if (line.trimStart().startsWith('```')) isInFence = !isInFence;
  }
  const [summary, ...tags] = blocks.map(({ tag, lines }) => {
    const text = lines.join('\n').trim();
    const [, name, rest] = (/^(param|typeParam)$/.test(tag) && /^(\S+)\s*(?:- )?([^]*)/.exec(text)) || [];
    return { tag, name, text: rest ?? text };
  });
  return { text: summary.text, tags };
}
