// Shrinks the engine's GLSL, which a user's minifier sees only as a string.

const TYPE = String.raw`\b(?:float|u?int|bool|[biu]?vec[234]|mat[234](?:x[234])?|[iu]?sampler\w+)`;
const DECLARED_NAME = new RegExp(String.raw`${TYPE}\s+(\w+)`, 'g');
/** A function, a constant, a macro with parameters, or the fragment stage's output. */
const SHARED_NAME = /(?<=^(?:const )?[\w#]+ )\w+(?=\(| =)|(?<=^out vec4 )fragColor/gm;
/** The functions that users' filters call, and those that scripts name or that are joined to a user's source. */
const KEPT_NAME = /^(main|passValues|sampleInput|sampleOriginal|originUv|texelSize|unitsToUv|hz_\w+)$/;
const IDENTIFIER = /(?<![\w.])[a-zA-Z_]\w*/g;
const LOCAL_LETTERS = 'etinrsohuaclfdpmgyvbwxkjqz';
const SHARED_LETTERS = LOCAL_LETTERS.toUpperCase();

/**
 * Drops comments and spaces, and shortens numbers and the names of parameters and local variables. Every line stays
 * where it is, so that a driver's error points at the right line of the source. Uniforms and varyings keep their names,
 * because the engine's scripts and users' shaders refer to them.
 * @param sharedNames The result of `sharedNamesOf`, for all the files that may be joined into one stage.
 */
export function minifyGlsl(source, sharedNames = new Map()) {
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/.+/g, ' '));
  const names = new Map([...shortNamesOf(code), ...sharedNames]);
  return code
    .replace(IDENTIFIER, (name) => names.get(name) ?? name)
    .split('\n')
    .map((line) => (line.trim().startsWith('#') ? tightenDirective(line.trim()) : tighten(line)))
    .join('\n');
}

/** A short name for each top-level name of the engine's own, which one file may declare and another use. */
export function sharedNamesOf(sources) {
  const names = [...new Set(sources.join('\n').match(SHARED_NAME))].filter((name) => !KEPT_NAME.test(name));
  return new Map(names.map((name, index) => [name, SHARED_LETTERS[index] ?? `F${index}`]));
}

/** The space after a macro's name stays, because without it a bracket would start the macro's parameters. */
const tightenDirective = (line) => line.replace(/^(#define \w+ )?(.*)/, (_, start = '', rest) => start + tighten(rest));

function tighten(line) {
  return line
    .replace(/(?<![\w.])(\d+\.)0\b/g, '$1')
    .replace(/(?<![\w.])0(\.\d)/g, '$1')
    .replace(/\s+/g, (space, at, text) => (needsSpace(text[at - 1] ?? '', text[at + space.length] ?? '') ? ' ' : ''));
}

/** Whether two characters would join into one token, as in `a - -b`. */
const needsSpace = (before, after) => /^(\w[\w.]|\+\+|--)$/.test(before + after);

/** A letter for each local name, the most used first, for as long as the letters last. */
function shortNamesOf(code) {
  const words = code.match(IDENTIFIER) ?? [];
  const kept = new Set([...globalPartOf(code).matchAll(/\w+/g), ...code.matchAll(/(?<=\.)\w+|\w+(?=\s*\()/g)].flat());
  const declared = new Set(Array.from(code.matchAll(DECLARED_NAME), ([, name]) => name));
  const countOf = (name) => words.filter((word) => word === name).length;
  const locals = [...declared].filter((name) => !kept.has(name)).sort((a, b) => countOf(b) - countOf(a));
  const free = LOCAL_LETTERS.split('').filter((letter) => !words.includes(letter));
  return new Map(locals.slice(0, free.length).map((name, index) => [name, free[index]]));
}

/** The code outside functions' bodies and parameter lists. The members of a struct or a uniform block are part of it. */
function globalPartOf(code) {
  let outside = code
    .replace(/^\s*#\s*define\s+(\w+).*/gm, '$1')
    .replace(/\b(?:struct|uniform)\s+\w+\s*\{([^}]*)\}/g, '$1');
  for (let before; outside !== before; ) [before, outside] = [outside, outside.replace(/\{[^{}]*\}|\([^()]*\)/g, ' ')];
  return outside;
}
