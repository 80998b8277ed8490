import { grouped } from "../numbers.ts";
import { TRACED_METHODS } from "./rules.ts";
import { type Step, type Traces, totalOf } from "./trace.ts";

export function Comparison({ step: { method, n }, traces }: { step: Step; traces: Traces }) {
  const most = traces["brute-force"].end.index;
  const width = (steps: number): string => `${(100 * Math.log(steps)) / Math.log(most)}%`;
  return (
    <section class="section">
      <h2>The four methods side by side</h2>
      <p>
        Each gives {grouped(traces.backtrack.end.solutions)} for n = {n}. A <em>step</em> places,
        refuses or takes back a queen, or judges a full board. A <em>node</em> is a board that the
        search reaches: the empty one, and each that it makes by placing a queen. The bars show the
        steps, on a logarithmic scale.
      </p>
      <table class="chart comparison">
        <caption>The work for n = {n}</caption>
        <thead>
          <tr>
            <th scope="col">Method</th>
            <td />
            <th scope="col">Steps</th>
            <th scope="col">Nodes</th>
          </tr>
        </thead>
        <tbody>
          {TRACED_METHODS.map((each) => {
            const { index, nodes } = traces[each].end;
            return (
              <tr key={each}>
                <th scope="row">{each}</th>
                <td class="bars">
                  <i class={each === method ? "pruned" : "all"} style={{ width: width(index) }} />
                </td>
                <td>{grouped(index)}</td>
                <td>{grouped(totalOf(nodes))}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
