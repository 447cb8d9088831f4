export const vendorBreachLimits = {
  /** For the whole firm, including withdrawn records. */
  records: 500,
  textCharacters: 2000,
  pageSize: 5,
} as const;
