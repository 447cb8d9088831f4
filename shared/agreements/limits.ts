export const agreementLimits = {
  /** Includes struck agreements. All of a vendor's are stored in one item. */
  perVendor: 50,
  reasonCharacters: 300,
  listingsPerDecision: 2000,
  /** The firm's page reads every matching decision. */
  decisions: 20_000,
  proposalsShown: 5,
} as const;
