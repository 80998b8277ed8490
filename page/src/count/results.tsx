import { duration, grouped, percent } from "../numbers.ts";
import type { Counting } from "./use-counting.ts";

export function Results({ records }: Pick<Counting, "records">) {
  const sizes = Object.entries(records).filter(
    ([, record]) => record?.finished ?? record?.approximation ?? record?.done,
  );
  if (sizes.length === 0) return null;
  return (
    <table class="results">
      <caption>Counted in this browser</caption>
      <thead>
        <tr>
          <th scope="col">n</th>
          <th scope="col">Solutions</th>
          <th scope="col">Time</th>
        </tr>
      </thead>
      <tbody>
        {sizes.map(([n, { finished, approximation, secondsSoFar, done = 0 } = {}]) => {
          const seconds = finished?.seconds ?? (approximation ? undefined : secondsSoFar);
          return (
            <tr key={n}>
              <th scope="row">{n}</th>
              <td>
                {finished
                  ? grouped(BigInt(finished.total))
                  : (approximation ?? `${percent(done)} counted`)}
              </td>
              <td>{seconds === undefined ? "sampled" : duration(seconds)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
