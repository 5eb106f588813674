/** Returns a test of whether a text holds every word of a query, in any order and any case. */
export function matcherOf(query: string): (text: string) => boolean {
  const words = query.toLowerCase().split(/\s+/);
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}

/** The items that match a query: first those whose name is the query, then those whose name starts with it. */
export function searchIn<Item>(
  items: readonly Item[],
  query: string,
  textsOf: (item: Item) => readonly [name: string, ...others: string[]],
): readonly Item[] {
  const wanted = query.trim().toLowerCase();
  if (wanted === '') return items;
  const matches = matcherOf(wanted);
  const rankOf = (item: Item): number => {
    const name = textsOf(item)[0].toLowerCase();
    return name === wanted ? 0 : name.startsWith(wanted) ? 1 : matches(name) ? 2 : 3;
  };
  return items.filter((item) => matches(textsOf(item).join(' '))).sort((a, b) => rankOf(a) - rankOf(b));
}
