import { test } from "node:test";
import { checkScorer } from "@pcse/types/testing";
import scorer from "./index.js";

test("keeps the scorer contract", () => checkScorer(scorer));
