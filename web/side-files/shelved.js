// How a side file's script is written. The build reads this file too.

/**
 * @param {string} name
 * @param {string} opener The text of a function, so that a browser compiles it only when needed.
 */
export const shelved = (name, opener) => `(globalThis.ptwSideFiles??={})['${name}']=${opener};`;
