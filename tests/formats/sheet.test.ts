import { describe, expect, test } from "vitest";
import { fullBoard } from "../../src/board/board.ts";
import { check, parseBoard } from "../../src/index.ts";

const DRAWN = { size: 4, queens: ["b3"], blocked: ["a2", "d1"] };
const LISTED = { size: 4, queens: ["b4", "a2"] };

describe.each([",", ";", "\t", "|"])("with %j between cells", (separator) => {
  describe.each(["", '"'])("and %j around them", (quote) => {
    const saved = (text: string): string =>
      text
        .split("\n")
        .map((line) => line.split(",").map((cell) => quote + cell + quote))
        .map((cells) => `${cells.join(separator)}\r\n`)
        .join("");

    test.each([
      [",,,\n,Q,,\nx,,,\n,,,x", DRAWN],
      [",,,\n,Q,,\n#,,,\n,,,#", DRAWN],
      [",,,\n,1,,\n,,,\n,,,", { size: 4, queens: ["b3"] }],
      [",,,\n,,,\n,,,\n,,,", { size: 4 }],
      ["My puzzle,,,\n,,,\n,Q,,\nx,,,\n,,,x", DRAWN],
      [",a,b,c,d\n4,,,,\n3,,Q,,\n2,x,,,\n1,,,,x", DRAWN],
      [",,,,\n.,.,.,.,\n.,Q,.,.,\nx,.,.,.,\n.,.,.,x,\n,,,,", DRAWN],
      ["row,column\n0,1\n2,0", LISTED],
      ["row,column\n0.0,1.0\n2.0,0.0", LISTED],
      ["Col,Row\n1,0\n0,2", LISTED],
      ["My puzzle,,\n,,\ncolumn,row,\n1,0,\n,,\n0,2,", LISTED],
      [",col,row\n0,1,0\n1,0,2", LISTED],
      ["queen,row,col\n1,0,1\n2,2,0", LISTED],
    ])("%j is read", (text, board) => {
      expect(parseBoard(saved(text), { size: 4 })).toEqual(fullBoard(board));
    });

    test.each([
      "id,q1,q2,q3,q4\n1,1,3,0,2\n2,2,0,3,1",
      ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1",
      "q1,q2,q3,q4,id\n1,3,0,2,1\n2,0,3,1,2\nTotal,3,3,3,3",
      "id,solution\n1,2413\n2,3142",
      "solution,row,col\n1,0,1\n1,1,3\n1,2,0\n1,3,2\n2,0,2\n2,1,0\n2,2,3\n2,3,1",
      ",Q,,\n,,,Q\nQ,,,\n,,Q,\n,,Q,\nQ,,,\n,,,Q\n,Q,,",
      ",Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n,,Q,\nQ,,,\n,,,Q\n,Q,,",
    ])("%j is both solutions", (text) => {
      expect(check(saved(text), { complete: true })).toMatchObject({ passed: true, boards: 2 });
    });

    test.each([
      [",,\n,K,\n,,", 'line 2: "k" is no symbol'],
      [",,\n,Q,", "3 wide and 2 high"],
      ["row,col\n#REF!,0\n0,1", "line 2: "],
      ["row,col,kind\n0,1,blocked", "line "],
    ])("%j is refused", (text, message) => {
      expect(() => parseBoard(saved(text), { defaultSize: 4 })).toThrow(message);
    });
  });
});

test("Excel's line that names the separator is a comment", () => {
  expect(parseBoard("sep=;\r\nrow;column\r\n0;1\r\n2;0", { size: 4 })).toEqual(fullBoard(LISTED));
});
