// Gives the members of different types the same few letters, as a minifier does for `#private` ones, so that gzip finds
// more repeats. It reads the source on each build, and a member gets no letter wherever there is doubt.

const COMMENT = /^\s*(\/\/.*|\/\*[^]*?\*\/)/gm;
/** The start of a top-level statement. Other statements count as part of the one before, which is only more cautious. */
const STATEMENT_START = /^(?=(?:export|abstract|class|interface|function) )/m;
/** A member that is optional, or is read through a cast. An object may lack it, and have another of the same letter. */
const OPTIONAL_MEMBER = /\b\w+(?=\?[:(<])|\b(?<=\bas [^()]*\)\??\.)\w+/g;
const CLASS_HEAD = /^(?:export )?(?:abstract )?class (\w+)(?:(?:<.*?>|<\n[^]*?\n>)?\s+extends (\w+))?/;
/** Code that may copy members of any type into an object. */
const COPYING = /[{,]\s*\.\.\.|Object\.assign/;

/**
 * Returns a letter for as many of the names as can have one, favouring the first. Two names get the same letter only
 * if no object can have both.
 * @param sources The text of every TypeScript file.
 */
export function shareLetters(sources, names, letters) {
  // After a dot, a name only uses a member. Anywhere else, it may declare or define one.
  const definition = new RegExp(String.raw`\b(?<![#.])(?:${names.join('|')})\b`, 'g');
  const membersIn = (text) => new Set(text.match(definition));
  const code = sources.join('\n').replace(COMMENT, '');
  const statements = code.split(STATEMENT_START);
  const copying = statements.filter((statement) => COPYING.test(statement));
  const doubtful = new Set([...(code.match(OPTIONAL_MEMBER) ?? []), ...membersIn(copying.join('\n'))]);
  const groups = [...statements, ...lineagesOf(statements)].map(membersIn).filter(({ size }) => size > 1);

  const given = new Map();
  for (const name of names.filter((each) => !doubtful.has(each))) {
    const together = groups.filter((group) => group.has(name));
    const taken = [...given].filter(([other]) => together.some((group) => group.has(other)));
    const free = letters.find((letter) => !taken.some(([, used]) => used === letter));
    if (free) given.set(name, free);
  }
  return given;
}

/** The text of each subclass, joined with that of its bases. A base that cannot be found by name may be any class. */
function lineagesOf(statements) {
  const classes = statements.map((statement) => CLASS_HEAD.exec(statement)).filter(Boolean);
  const lineageOf = (head) => {
    const [text, base] = [head.input, head[2]];
    const bases = classes.filter(([, name]) => name === base);
    if (base && bases.length === 0 && !(base in globalThis)) return classes.map(({ input }) => input);
    return [text, ...bases.flatMap(lineageOf)];
  };
  return classes.filter(([, , base]) => base).map((head) => lineageOf(head).join('\n'));
}
