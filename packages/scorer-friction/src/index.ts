import { createModelScorer, type ModelScorer } from "@pcse/classifier";

/** Flags an exchange in which the person corrects a misread or reports a failure. */
const friction: ModelScorer = createModelScorer("friction", "2");

export default friction;
