/** A briefing's first line. It is how we know our own words when a transcript hands them back. */
export const BRIEFING_HEADING = "Notes from PCSE on how this person works:";

/** The line above the rules that come with a prompt. */
export const REMINDER_HEADING = "From PCSE, standing notes that may bear on this request, which comes first:";

/** The first line of a packet for `pcse reflect`, by which we know one that was pasted into a chat. */
export const PACKET_HEADING = "PCSE reflection packet.";
