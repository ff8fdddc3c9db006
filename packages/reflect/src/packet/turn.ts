/** One thing that the person typed. The caller has removed pastes and secrets from it. */
export interface Turn {
  session_id: string;
  exchange_id: string;
  /** ISO 8601. */
  at?: string | undefined;
  project?: string | undefined;
  text: string;
  /** It corrects the assistant, or reports that its work failed. */
  corrects?: "misread" | "failure" | undefined;
  /** The last words of the reply that it corrects. */
  reply?: string | undefined;
  /** It opens its session. */
  opens?: boolean | undefined;
  /** The person wrote it to hold for every conversation, as with ChatGPT's custom instructions. */
  lasting?: boolean | undefined;
  /** A model has read it in an earlier packet. */
  seen?: boolean | undefined;
}
