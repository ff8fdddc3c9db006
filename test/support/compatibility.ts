// Whether a program written against a release still fits today's signatures and commands.
import type { Call, Ref, Signatures } from "./signatures.ts";

/** Who makes a value: the program (`in`), PCSE (`out`), or either, for a type that is only named. */
type Flow = "in" | "out" | "either";
const OPPOSITE = { in: "out", out: "in", either: "either" } as const;

/** A program gets these from PCSE and hands them back, and never makes one. So they may gain members. */
const HANDLES = ["@pcse/core Pcse", "@pcse/store Store"];

const primitiveOf = (ref: Ref): string => {
  if (typeof ref === "number") return "object";
  if (ref.startsWith('"')) return "string";
  return /^-?\d/.test(ref) ? "number" : /^(true|false)$/.test(ref) ? "boolean" : ref;
};

/** New exports, optional inputs, fields of results and members of a union of literals are no break. */
export function signatureBreaks(release: Signatures, today: Signatures): string[] {
  const handles = HANDLES.map((name) => release.exports[name]?.type);
  const verdicts = new Map<string, string[]>();
  const membersOf = ({ shapes }: Signatures, ref: Ref): Ref[] => {
    const shape = typeof ref === "number" ? shapes[ref] : undefined;
    return shape && "anyOf" in shape ? shape.anyOf : [ref];
  };
  const within = (place: string, faults: string[]) => faults.map((fault) => place + fault);
  const closest = (attempts: string[][]) => attempts.toSorted((a, b) => a.length - b.length)[0];

  function compare(was: Ref, is: Ref, flow: Flow): string[] {
    if ((flow === "out" ? was : is) === "unknown" || (flow === "out" && was === "void")) return [];
    const [old, now] = [membersOf(release, was), membersOf(today, is)];
    const added = now.filter((ref) => !old.some((other) => primitiveOf(other) === primitiveOf(ref)));
    if (flow === "out" && added.length > 0) return [` may now be ${primitiveOf(added[0])}`];
    return old.flatMap((ref) => {
      if (typeof ref === "number") {
        const attempts = now.flatMap((other) =>
          typeof other === "number" ? [compareOnce(ref, other, flow)] : [],
        );
        return closest(attempts) ?? [" is no longer an object"];
      }
      // A result may grow more exact, and its values may change, as a version's does.
      const isKept = flow === "out" || now.includes(ref) || now.includes(primitiveOf(ref));
      const isStillAChoice =
        flow !== "out" ||
        old.length === 1 ||
        !ref.startsWith('"') ||
        now.includes(ref) ||
        now.includes("string");
      return isKept && isStillAChoice ? [] : [` can no longer be ${ref}`];
    });
  }

  function compareOnce(was: number, is: number, flow: Flow): string[] {
    const key = `${was} ${is} ${flow}`;
    // A type that refers to itself is taken to fit while it is being compared.
    if (!verdicts.has(key)) verdicts.set(key, []).set(key, compareShapes(was, is, flow));
    return verdicts.get(key) as string[];
  }

  function compareShapes(was: number, is: number, flow: Flow): string[] {
    const [old, now] = [release.shapes[was], today.shapes[is]];
    if ("generic" in old) {
      if (!("generic" in now) || now.generic !== old.generic) return [` is no longer a ${old.generic}`];
      return old.of.flatMap((ref, index) => within("[]", compare(ref, now.of[index] ?? "never", flow)));
    }
    if (!("fields" in old && "fields" in now)) return [" is another kind of object"];
    const kept = Object.entries(old.fields).flatMap(([name, slot]) => {
      const field =
        now.fields[name] ?? (now.values === undefined ? undefined : { type: now.values, optional: true });
      if (!field) return [`.${name} was removed`];
      return within(`.${name}`, compare(slot.type, field.type, flow));
    });
    const required = Object.entries(flow === "in" && !handles.includes(was) ? now.fields : {})
      .filter(([name, { optional }]) => !optional && (old.fields[name]?.optional ?? !old.fields[name]))
      .map(([name]) => `.${name} is now required`);
    return [
      ...kept,
      ...required,
      ...(old.values === undefined ? [] : within("[key]", compare(old.values, now.values ?? "never", flow))),
      ...(["calls", "constructs"] as const).flatMap((kind) =>
        (old[kind] ?? []).flatMap(
          (call) =>
            closest((now[kind] ?? []).map((other) => compareCalls(call, other, flow))) ?? [
              " can no longer be called",
            ],
        ),
      ),
    ];
  }

  function compareCalls(old: Call, now: Call, flow: Flow): string[] {
    const parameters = Array.from(
      { length: Math.max(old.parameters.length, now.parameters.length) },
      (_, index) => {
        const [was, is, place] = [old.parameters[index], now.parameters[index], `(argument ${index + 1})`];
        if (!is) return [`${place} was removed`];
        // The program's own callbacks may ignore a new argument.
        if (flow === "out" && !is.optional && (was?.optional ?? !was)) return [`${place} is now required`];
        return was ? within(place, compare(was.type, is.type, OPPOSITE[flow])) : [];
      },
    );
    return [...parameters.flat(), ...within("(result)", compare(old.result, now.result, flow))];
  }

  return Object.entries(release.exports).flatMap(([name, was]) => {
    const is = today.exports[name];
    if (!is) return [`${name} was removed`];
    return (["value", "type"] as const).flatMap((side) => {
      if (was[side] === undefined) return [];
      if (is[side] === undefined) return [`${name} is no longer a ${side}`];
      return within(name, compare(was[side], is[side], side === "value" ? "out" : "either"));
    });
  });
}

/** The released lines of a listing that today's no longer honours. A placeholder may be renamed, or take more. */
export function listingBreaks(release: readonly string[], today: readonly string[]): string[] {
  const parse = (line: string) => {
    const slots = line.match(/ [<[][^ ]+/g) ?? [];
    return {
      words: line.replace(/ [<[][^ ]+/g, ""),
      fewest: slots.filter((slot) => slot.startsWith(" <")).length,
      most: line.includes("...") ? Infinity : slots.length,
    };
  };
  const offered = today.map(parse);
  return release.filter((line) => {
    const { words, fewest, most } = parse(line);
    return !offered.some((now) => now.words === words && now.fewest <= fewest && now.most >= most);
  });
}
