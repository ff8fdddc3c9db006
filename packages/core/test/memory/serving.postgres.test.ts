import { scratchPostgres } from "../../../../test/support/postgres.ts";
import { servingSuite } from "./serving-suite.ts";

servingSuite(scratchPostgres);
