/** A briefing's first line. It is how we know our own words when a transcript hands them back. */
export const BRIEFING_HEADING = "Notes from PCSE on how this person works:";
