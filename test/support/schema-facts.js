// What scene files rely on in a schema, as lines of text.
import { nodeSchema } from 'hazel-web';

function factsOfProperty(path, property) {
  const { kind, of, choices = [], schemas = [], properties, alternatives } = property;
  // A converter changes the value in code, and not the stored one.
  if (kind === 'converted') return factsOfProperty(path, { ...of, default: property.default });
  return [
    `${path}: ${kind} = ${JSON.stringify(property.default) ?? 'required'}`,
    ...[...choices, ...schemas.map(({ type }) => type)].map((each) => `${path} takes ${JSON.stringify(each)}`),
    ...(of ? factsOfProperty(`${path}[]`, of) : []),
    ...Object.entries(properties ?? alternatives ?? {}).flatMap(([key, each]) =>
      factsOfProperty(`${path}.${key}`, each),
    ),
  ];
}

/** Each type with its role, and each key with its kind and default. A key that is a `Node`'s is only named. */
export function factsOfSchemas(schemas) {
  return [...new Set([nodeSchema, ...schemas])].flatMap(({ type, role, properties, options }) => [
    `${type}: ${role}`,
    ...Object.entries(properties ?? options).flatMap(([key, property]) =>
      type !== 'Node' && property === nodeSchema.properties[key]
        ? `${type}.${key}`
        : factsOfProperty(`${type}.${key}`, property),
    ),
  ]);
}
