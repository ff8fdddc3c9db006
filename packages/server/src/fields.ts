import * as v from "valibot";

export const described = <Value>(schema: v.GenericSchema<Value>, text: string): v.GenericSchema<Value> =>
  v.pipe(schema, v.description(text));

export const optional = <Value>(
  schema: v.GenericSchema<Value>,
  text: string,
): v.OptionalSchema<v.GenericSchema<Value>, undefined> => v.optional(described(schema, text));
