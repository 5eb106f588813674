// Made once with the zstd program, from `terrain`, because Node 20 cannot write Zstandard.

/** Gids with runs and repeats, as a level has. */
export function terrain(count) {
  const gids = [];
  for (let [at, seed] = [0, 48271]; at < count; at++, seed = (seed * 48271) % 2147483647) {
    if (at >= 900) gids.push(gids[at - 900]);
    else gids.push(at > 40 && seed % 5 > 0 ? gids[at - [1, 1, 2, 40][seed % 4]] : seed % 61);
  }
  return gids;
}

const bytesOf = (base64) => Buffer.from(base64, 'base64');

/** 900 cells as Tiled writes them: one segment, with a size and no checksum. */
export const PLAIN = bytesOf(
  'KLUv/WAQDdUQAIYeQA0wtJsB2bGQERlD+UwBJwA8AEgAx5zxxQkPHfPv2TWHnfvji2cXaY6HDnrnjHvnrnnsnwMeeuuwew4JE8MBjJOGOr+aV5xtbpnK4Xmqzz7aVt+kUh3IMaUTvs7iWY60f7bDUl90MId8nHfNArpp9DkApnrDEjsiooNriMWcxAt5TFx3dYpfYr6F3k/CSXCInbe1IjVLheNggMNt5waNgzpA8im6zdbQVNorM7pE9NeNGFdNULXIQPBuVBnxUu8C3gpjwOEAPGFRC1TxMt3mGq2eHuhtmnNyf5LuurmNwbK2HikGeAjW8txgP8kcpxyyDdVUCtsfn8xw0+ILTc2XeQKBC6hRaShhVfafA/FpTdIGEoAQCBckjAERUIFICihMLEUpDGuEq19zYAA25chbfM123r/pFuhLwhmLmZijoi2XFkQtEZX/+CB4JglE3N4keMEilMLA7bXBRiTN96odoS34ky98ov8sMIx1ALnWF1zBHRp+cDbOAhu8UPPPwr3YB6wBYsF0DdDG11qZPlIwhsw9eSJSIpHGSHPbZTnqYL50g2q67CG6EIQ6JivSgwdKE/ZPtQcoglBcDTqCEYKw3+Ut1Ups0SzJOIR2w69cilKesr8OUAR5xlvKIhcPRydOsw+wDKC8wV6suyGxTAZqD9mh0fyG8/I2Oi6tRRhr7l/t8+qBOlc9wJeqjf/+Q38fGYyUo+UeWdQ=',
);
/** 15 cells with a checksum, and neither a size nor a table of their own. */
export const CHECKED = bytesOf(
  'KLUv/QRY4QEAFAAAACUAAAA7AAAANwAAACgAAAABAAAAJgAAADwAAAAgAAAAJAAAADYAAAAQAAAAIwAAACcAAAAoAAAAJIqYrA==',
);
/** 90,000 cells with a checksum, in three blocks that refer to each other. */
export const LONG = bytesOf(
  'KLUv/QRYNBQAxhAvEjDcWw07Cq3qOhm9VIC3v7tNARsAKgAvAL/00/+LqMfP/dN//+63f+b3/uaH/OR//o6/ClhiHK8nDE1roBoVqXsHLb/GVZHfGbOoVqosk4Cn+B+yn4Mmh/GbPz0RAVApVQirXCz+blC3AnQruWVY150NodYn2v6mwVimQavTJGIa1meOoHhRooQg8I9gl8Q0jaKanb8HoGEpQW/yA2zdwktJa+a83DCDYfWLKv4KYu2AUu95JNJnTeoQQAGBM6jRfUpL034GsQVQkZlV3RIAEiCAqqCohc6JqiJaYpTKxv4b7fETXhdfwWqucarT6w35IaN7Lyvq7w2Z5x+aeu1qaVQ/IPwU6VA87KOY/7lRzdlypMrK+434sRc4QzPyyORSvD35GyPik9K94AC4clfdUB+RyFOAJOUndzHsPcURrnr3n4i//vgW/ZjLkrgRmTLHkLH0QjdS42YbaXaocTbyF8MVxn9rbYouY+SlP7O67DyLf/rXoxzND8w/sS6uB4XO97ruU22XP340ak8rbR9cKYx2I0QX+qeRzn3eqoYJNCL1TeKIrXsw93jWf3KQ7qW+5P3iy3CS59v15PRtkVpsz37KdhGPNYLeh+0x1rAq9ebKyTjxQO2JqOZDpkNfo9SXlkq1Zk1nlM9Y8wHxEYRf0p54vp4anb+uB8B7Fj54mDvq/bH5z0T8UeFRKmFYZJyM2yN1boIHm1uE7UeNnyGxIv2rD8CCwfsz/PwdGe5zdA1byHgUHBejpUuGPjBKTxbUfKFGw8mZ7Yiscbzvelx3qRHp47Pd+Ce0uIJ9SEvQo2wrzxEsuRej0oEjlbOypfSXM767tgTLFX9gly0wxAvoaw3EKkwAAAgIAQD8/zkQAk0AAAgbAQA8fjkQAoh3JYM=',
);
