import { scratchFolder } from "../../../../test/support/scratch.ts";
import { servingSuite } from "./serving-suite.ts";

servingSuite(async () => `sqlite:///${scratchFolder()}/pcse.db`);
