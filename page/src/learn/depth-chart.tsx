import { counted, grouped } from "../numbers.ts";
import { type Step, type Traces, totalOf } from "./trace.ts";

export function DepthChart({ step, traces }: { step: Step; traces: Traces }) {
  const { method, n, nodes } = step;
  const rival = method === "brute-force" ? "backtrack" : method;
  const [all, pruned] = [traces["brute-force"].end.nodes, traces[rival].end.nodes];
  const width = (count: number): string => `${(100 * Math.log(1 + count)) / Math.log(1 + all[n])}%`;
  return (
    <section class="section">
      <h2>What pruning saves</h2>
      <p>
        For n = {n}, {rival} visits <strong>{counted(totalOf(pruned), "node")}</strong>, and brute
        force <strong>{counted(totalOf(all), "node")}</strong>. The bars are on a logarithmic scale.
      </p>
      <table class="chart depths">
        <caption>Nodes at each depth</caption>
        <thead>
          <tr>
            <th scope="col">Queens</th>
            <td />
            <th scope="col">
              <i class="key seen" /> so far
            </th>
            <th scope="col">
              <i class="key pruned" /> {rival}
            </th>
            <th scope="col">
              <i class="key all" /> brute-force
            </th>
          </tr>
        </thead>
        <tbody>
          {all.map((count, depth) => (
            <tr key={depth}>
              <th scope="row">{depth}</th>
              <td class="bars">
                <i class="all" style={{ width: width(count) }} />
                <i class="pruned" style={{ width: width(pruned[depth]) }} />
                <i class="seen" style={{ width: width(nodes[depth]) }} />
              </td>
              <td>{grouped(nodes[depth])}</td>
              <td>{grouped(pruned[depth])}</td>
              <td>{grouped(count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
