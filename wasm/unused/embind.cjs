// Embind links these whatever is bound. Text crosses as bytes, numbers as doubles, every type is
// built in and needs no destructor, and no function is overloaded, so they are left out or made
// plain. What Embind's errors would report, the wrapper's types rule out.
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
  $runDestructors: leftOut,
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

/**
 * Only free functions are bound.
 * @type {(name: string, types: [Converter, null, ...Converter[]], owner: null, invoke: (...wired: unknown[]) => unknown, target: number) => (...values: unknown[]) => unknown}
 */
const $craftInvokerFunction =
  (_name, [result, , ...parameters], _owner, invoke, target) =>
  (...values) =>
    result.fromWireType(
      invoke(target, ...parameters.map((type, index) => type.toWireType(null, values[index]))),
    );

/** @type {(type: Converter, destructors: number, value: unknown) => unknown} */
const $emval_returnValue = (type, _, value) => type.toWireType(null, value);

/** @type {() => (pointer: number) => unknown} */
const $floatReadValueFromPointer = () => (pointer) => HEAPF64[pointer >> 3];

/** @type {(type: number, converter: Converter) => void} */
const $registerType = (type, converter) => {
  registeredTypes[type] = converter;
};

/**
 * Integers are only arguments and results, which WebAssembly converts, but always as signed.
 * @type {(type: number, name: number, size: number, least: number) => void}
 */
const _embind_register_integer = (type, _name, _size, least) => {
  registeredTypes[type] = {
    fromWireType: (wired) => (least < 0 ? wired : Number(wired) >>> 0),
    toWireType: (_, value) => value,
  };
};

/** @param {number} type */
const $requireRegisteredType = (type) => registeredTypes[type];

/**
 * The built-in types may be registered after our functions, but always in the same tick.
 * @type {(own: number[], types: number[], use: (converters: unknown[]) => void) => void}
 */
const $whenDependentTypesAreResolved = (_, types, use) => {
  void Promise.resolve().then(() => {
    use(types.map((type) => registeredTypes[type]));
  });
};

const plain = {
  $readLatin1String,
  $getStringOrSymbol: $readLatin1String,
  $craftInvokerFunction,
  $emval_returnValue,
  $floatReadValueFromPointer,
};
for (const [name, body] of Object.entries({ ...replacements, ...plain }))
  addToLibrary({ [name]: body, [`${name}__deps`]: [] });
const registry = {
  $registerType,
  _embind_register_integer,
  $requireRegisteredType,
  $whenDependentTypesAreResolved,
};
for (const [name, body] of Object.entries(registry))
  addToLibrary({ [name]: body, [`${name}__deps`]: ['$registeredTypes'] });
