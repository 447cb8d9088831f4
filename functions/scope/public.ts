export { readListedIds, readScopeAsOf, type ScopeAsOf } from './as-of';
export { readScope, scopeStore } from './store';
export { findVendor, findVendors, readVendors, trySaveVendor } from './vendors';
