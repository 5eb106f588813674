// Seeded random values for any property of a schema, in the form that code holds them.

const WORDS = ['oak', 'Élan', 'two words', 'a "quote"', 'x[1]', 'iron', 'lamp', 'north'];

const isAmong = (schema, others) => schema !== undefined && (others.includes(schema) || isAmong(schema.base, others));

/** A number near the default, or on the slider. */
function numberFor({ min = -Infinity, max = Infinity, slider, integer, isAngle }, initial, random) {
  const center = typeof initial === 'number' ? initial : 100;
  const reach = Math.max(Math.abs(center) / 2, isAngle ? 1 : 3);
  const [from, to] = slider ?? [center - reach, center + reach];
  const [low, high] = [Math.max(min, from), Math.min(max, to)];
  return integer ? random.integer(Math.ceil(low), Math.floor(high)) : random.range(low, high);
}

/** A default that is not empty may be a prefix or a program, so the text only adds to it. */
function textFor({ multiline }, initial, random) {
  const word = random.pick(WORDS);
  if (!initial) return multiline ? `${word}\n${random.pick(WORDS)}` : word;
  return multiline ? `${initial}// ${random.integer(1, 2)}\n` : `${initial}${random.integer(1, 9)}`;
}

/**
 * @param source Has `random`, the loaded `assets` as `{ schema, value }`, the `instances` that a reference may name, and
 * `createObject(property)`.
 * @param initial The default, where a record or a list gives its members one.
 */
export function randomValue(property, source, initial = property.default) {
  const { random } = source;
  switch (property.kind) {
    case 'number':
      return numberFor(property, initial, random);
    case 'boolean':
      return random.chance(0.8) !== initial;
    case 'color':
      return random.integer(0, 0xffffff);
    case 'text':
      return textFor(property, initial, random);
    case 'json':
      return Array.isArray(initial) ? [random.pick(WORDS)] : { word: random.pick(WORDS), list: [random.next(), null] };
    case 'choice':
      return random.pick(property.choices);
    case 'optional':
      return random.chance(0.75) ? randomValue(property.of, source) : undefined;
    case 'converted':
      return property.converter.fromStored(randomValue(property.of, source));
    case 'list': {
      const defaults = initial?.length > 0 ? initial : Array.from({ length: random.integer(1, 3) });
      return defaults.map((each) => randomValue(property.of, source, each));
    }
    case 'record':
      return Object.fromEntries(
        Object.entries(property.properties).map(([key, each]) => [key, randomValue(each, source, initial?.[key])]),
      );
    case 'oneOf':
      return randomValue(random.pick(Object.values(property.alternatives)), source);
    case 'reference':
      return pickOrNone(
        random,
        source.instances.filter((each) => each instanceof property.class),
      );
    case 'asset': {
      const { schema, value } = random.pick(source.assets.filter((each) => isAmong(each.schema, property.schemas)));
      const { frames } = schema;
      return property.takesFrames && frames ? frames.get(value, random.pick(frames.names(value))) : value;
    }
    default:
      return source.createObject(property);
  }
}

const pickOrNone = (random, items) => (items.length > 0 ? random.pick(items) : undefined);
