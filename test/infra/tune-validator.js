import { setFlagsFromString } from 'node:v8';

// Halves the cost of a test's synthesis. The CDK's validator is WebAssembly: V8 would collect the whole heap each of the
// seventy times that its memory grows, and optimize code that runs for a second.
setFlagsFromString('--wasm-tiering-budget=200000000');
// V8 complains of a flag that it does not know.
if (process.versions.node.startsWith('24.')) setFlagsFromString('--external-memory-accounted-in-global-limit');
