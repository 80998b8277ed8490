/**
 * The options of all commands, as program.ts hands them over. A number that was not typed as one
 * is still text, which the library then refuses.
 */
export interface Flags {
  readonly board?: string;
  readonly boards?: string;
  readonly size?: string;
  readonly diagonals?: number;
  readonly inputFormat?: string;
  readonly boardFormat?: string;
  /** Names of squares, separated by commas. */
  readonly queen?: string;
  readonly block?: string;

  readonly method?: string;
  readonly threads?: number;
  readonly chunks?: string;
  readonly shard?: string;
  readonly unique?: boolean;
  readonly complete?: boolean;
  readonly limit?: number;
  readonly seed?: number;
  readonly seconds?: number;

  readonly checkpoint?: string;
  readonly fresh?: boolean;
  /** True when the flag has no value. */
  readonly queue?: string | true;
  readonly idleExit?: number;
  readonly pieces?: number;
  readonly against?: string;
  readonly machine?: string;

  readonly format?: string;
  readonly json?: boolean;
  readonly time?: boolean;
  readonly export?: string;
}
