import { wrap } from "comlink";
import { INPUT_FORMATS } from "nqueens";
import { useImperativeHandle, useRef, useState } from "preact/hooks";
import type { ExploreState } from "../address.ts";
import { Button, Select } from "../controls.tsx";
import type { Pasted } from "./paste-worker.ts";

const AUTOMATIC = "any format";

function readPasted(...args: Parameters<Pasted>): Promise<ExploreState> {
  const worker = new Worker(new URL("./paste-worker.ts", import.meta.url), { type: "module" });
  return new Promise<ExploreState>((resolve, reject) => {
    worker.onerror = () => reject(new Error("the code that reads it could not be downloaded"));
    wrap<Pasted>(worker)(...args).then(resolve, reject);
  }).finally(() => worker.terminate());
}

export function Paste({ n, onLoad }: { n: number; onLoad: (state: ExploreState) => void }) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [format, setFormat] = useState(AUTOMATIC);
  const [problem, setProblem] = useState<string>();
  // While the reader is downloaded, the board may be edited, or the view left, which clears this.
  const latest = useRef<typeof onLoad>(null);
  useImperativeHandle(latest, () => onLoad);

  function load(): void {
    setProblem(undefined);
    readPasted(area.current?.value ?? "", n, format === AUTOMATIC ? undefined : format).then(
      (state) => latest.current?.(state),
      ({ message }: Error) => setProblem(message.replaceAll("--input-format", "the format")),
    );
  }

  return (
    <section class="card stack">
      <h2>
        <label for="paste">Paste a board</label>
      </h2>
      <p id="paste-hint" class="caption">
        A grid of . Q and x, FEN, squares such as b4 d5, a column list, or a CSPLib, JSON or
        MiniZinc data file.
      </p>
      <textarea
        ref={area}
        id="paste"
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        aria-describedby="paste-hint"
        onInput={() => setProblem(undefined)}
        placeholder="8/8/8/3Q4/1Q6/8/8/8"
      />
      {problem && (
        <p class="notice" role="alert">
          That cannot be read: {problem}.
        </p>
      )}
      <div class="buttons">
        <Button onClick={load}>Load</Button>
        <Select
          label="Format"
          options={[AUTOMATIC, ...INPUT_FORMATS]}
          value={format}
          onChange={setFormat}
        />
      </div>
    </section>
  );
}
