export * from './analysis.js';
export { type ErrorCode, SparseyeError } from './error.js';
export { evaluate } from './evaluation.js';
export type * from './evaluation_types.js';
export { decompose, defaults, findFaces, preview, solve, vectorUnit } from './functions.js';
export { Gallery } from './gallery.js';
export { type Configuration, configure } from './addresses.js';
export type * from './types.js';
