export { readiness, RECORD_CACHES } from './feature';
export { findExhibits } from './find-exhibits';
