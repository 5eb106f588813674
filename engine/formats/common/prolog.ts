/** Strips the leading white space, comments and declaration from XML or HTML. A DOCTYPE stays. */
export function skipProlog(text: string): string {
  const part = /\s+|<!--.*?-->|<\?.*?>/sy;
  let start = 0;
  while (part.test(text)) start = part.lastIndex;
  return text.slice(start);
}
