// What the prompt hook runs. Not public: it may change in any release. It loads no model and no configuration.
export { chooseReminders } from "./choose.ts";
