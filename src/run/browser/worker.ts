import { expose } from "comlink";
import { perform } from "../worker-api.ts";

expose(perform);
