/** Only an exact one has a `count`. */
export type Approximation =
  | { readonly kind: "exact"; readonly count: bigint }
  | {
      readonly kind: "range";
      /** Of the best guess at the number of solutions, and of the ends of its 95% range. */
      readonly log10: number;
      readonly lowLog10: number;
      readonly highLog10: number;
      /** How many independent estimates it rests on. */
      readonly runs: number;
    }
  /** The runs disagree too much, or too few of them got as far as a solution. */
  | { readonly kind: "unknown"; readonly runs: number; readonly runsThatFoundOne: number };

const FEWEST_DIGITS_AS_POWER = 6;

export function describeApproximation(result: Approximation): string {
  if (result.kind === "exact") return `exactly ${result.count}`;
  if (result.kind === "unknown") {
    const { runs, runsThatFoundOne: found } = result;
    const cause = found
      ? `${found} of its ${runs} runs reached a solution, and they differ too much`
      : `none of its ${runs} runs reached a solution`;
    return `the sample cannot support a range: ${cause}`;
  }
  const { log10, lowLog10, highLog10 } = result;
  // Enough for the ends to differ in their last two digits.
  const digits = Math.min(6, Math.max(2, 1 + Math.ceil(-Math.log10(highLog10 - lowLog10))));
  const [low, high] = [
    roundedPower(lowLog10, digits, Math.floor),
    roundedPower(highLog10, digits, Math.ceil),
  ];
  const short = roundedPower(log10, digits - 1, Math.round);
  const guess =
    low.log10 <= short.log10 && short.log10 <= high.log10
      ? short
      : roundedPower(log10, digits, Math.round);
  return `about ${guess.text} (${low.text} to ${high.text})`;
}

function roundedPower(
  log10: number,
  digits: number,
  round: (value: number) => number,
): { text: string; log10: number } {
  const [mantissa, carry] = round(10 ** (log10 - Math.floor(log10) + digits - 1))
    .toExponential(digits - 1)
    .split("e");
  const exponent = Math.floor(log10) + Number(carry) - digits + 1;
  const text = `${mantissa}e${exponent}`;
  return {
    text: Math.abs(exponent) < FEWEST_DIGITS_AS_POWER ? `${Number(text)}` : text,
    log10: Math.log10(Number(mantissa)) + exponent,
  };
}
