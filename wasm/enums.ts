// Embind makes an object of each value of an enum. The API has their names instead.

/** `too_large` in the engine is 'too-large' here. */
type Hyphenated<Key> = Key extends `${infer Head}_${infer Rest}`
  ? `${Head}-${Hyphenated<Rest>}`
  : Key;

export type NameIn<Enum> = Hyphenated<keyof Enum>;

export function nameOf<Enum extends object>(values: Enum, value: Enum[keyof Enum]): NameIn<Enum> {
  const key = Object.keys(values).find((name) => values[name as keyof Enum] === value);
  return key?.replaceAll('_', '-') as NameIn<Enum>;
}

export function valueOf<Enum extends object>(
  values: Enum,
  name: NameIn<Enum> & string,
): Enum[keyof Enum] {
  return values[name.replaceAll('-', '_') as keyof Enum];
}
