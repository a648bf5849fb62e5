// Embind links these whatever is bound. Text crosses as bytes, numbers as doubles, every type is
// built in and no function is overloaded, so they are left out or made plain. What Embind's errors
// would report, the wrapper's types rule out.
const leftOut = () => {};
/** @type {Record<string, (name: string, value: unknown) => unknown>} */
const replacements = {
  _embind_register_std_string: leftOut,
  _embind_register_std_wstring: leftOut,
  _embind_register_bigint: leftOut,
  $exposePublicSymbol: leftOut,
  $throwUnboundTypeError: leftOut,
  $throwBindingError: leftOut,
  $throwInternalError: leftOut,
  $count_emval_handles: leftOut,
  $replacePublicSymbol: (name, value) => {
    Module[name] = value;
  },
  $createNamedFunction: (_, body) => body,
  $getFunctionName: (signature) => signature,
  $getTypeName: (type) => type,
};

/** @param {number} start */
const $readLatin1String = (start) =>
  String.fromCharCode(...HEAPU8.subarray(start, HEAPU8.indexOf(0, start)));

/** @type {(type: number, converter: unknown) => void} */
const $registerType = (type, converter) => {
  registeredTypes[type] = converter;
};

/**
 * The built-in types may be registered after our functions, but always in the same tick.
 * @type {(own: number[], types: number[], use: (converters: unknown[]) => void) => void}
 */
const $whenDependentTypesAreResolved = (_, types, use) => {
  void Promise.resolve().then(() => {
    use(types.map((type) => registeredTypes[type]));
  });
};

for (const [name, body] of Object.entries({ ...replacements, $readLatin1String }))
  addToLibrary({ [name]: body, [`${name}__deps`]: [] });
for (const [name, body] of Object.entries({ $registerType, $whenDependentTypesAreResolved }))
  addToLibrary({ [name]: body, [`${name}__deps`]: ['$registeredTypes'] });
