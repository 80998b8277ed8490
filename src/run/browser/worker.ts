import { expose } from "comlink";
import { countPieces } from "../worker-api.ts";

expose(countPieces);
