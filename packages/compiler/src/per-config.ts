import type { Config } from "@pcse/profile";

/** Remembers what is derived from a configuration, which is shared by many compilers. */
export function perConfig<Value>(derive: (config: Config) => Value): (config: Config) => Value {
  const derived = new WeakMap<Config, Value>();
  return (config) => {
    if (!derived.has(config)) derived.set(config, derive(config));
    return derived.get(config) as Value;
  };
}
