// The types of every public export, as plain data that outlives the compiler that read them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { API, type Signature, SymbolFlags, type Type, TypeFlags } from "typescript/sync";

/** A primitive or a literal as it is written, or an index into `shapes`, so that types can refer to themselves. */
export type Ref = string | number;

export interface Slot {
  type: Ref;
  optional?: true;
}

export interface Call {
  parameters: Slot[];
  result: Ref;
}

export type Shape =
  | { anyOf: Ref[] }
  /** A list, or a type that is not ours to describe, such as `Promise`. */
  | { generic: string; of: Ref[] }
  | { fields: Record<string, Slot>; values?: Ref; calls?: Call[]; constructs?: Call[] };

export interface Signatures {
  exports: Record<string, { value?: Ref; type?: Ref }>;
  shapes: Shape[];
}

/** The source file of each public entry, by the name that imports it. */
function publicEntries(root: string): Record<string, string> {
  const entries = readdirSync(join(root, "packages")).flatMap((folder) => {
    const { name, exports } = JSON.parse(
      readFileSync(join(root, "packages", folder, "package.json"), "utf8"),
    );
    return Object.entries<Record<string, string>>(exports)
      .filter(([entry]) => !entry.endsWith("/internal") && !["@pcse/util", "@pcse/sqlite"].includes(name))
      .map(([entry, target]) => [
        name + entry.slice(1),
        join(root, "packages", folder, target["pcse-source"] ?? target),
      ]);
  });
  return Object.fromEntries(entries);
}

export function readSignatures(root: string, entries = publicEntries(root)): Signatures {
  const api = new API({ cwd: root });
  try {
    const [project] = api.createSnapshot({ openProjects: [join(root, "tsconfig.json")] }).getProjects();
    const { checker } = project;
    const shapes: Shape[] = [];
    const known = new Map<number, number>();

    const isForeign = (symbol): boolean =>
      symbol?.declarations.some(({ path }) => /node_modules|^bundled:|\/lib\.[\w.]+\.d\.ts$/.test(path)) ??
      false;

    const callsOf = (signatures: readonly Signature[]): Call[] | undefined =>
      signatures.length === 0
        ? undefined
        : signatures.map((signature) => ({
            parameters: signature.getParameters().map((parameter, index) => {
              const declared = parameter.valueDeclaration?.resolve();
              const isOptional = declared?.questionToken ?? declared?.initializer ?? declared?.dotDotDotToken;
              return {
                type: refOf(checker.getParameterType(signature, index)),
                ...(isOptional && { optional: true }),
              };
            }),
            result: refOf(checker.getReturnTypeOfSignature(signature)),
          }));

    function shapeOf(type: Type): Shape {
      if (type.isUnionType()) return { anyOf: type.getTypes().map(refOf) };
      if (type.isTupleType()) return { generic: "tuple", of: checker.getTypeArguments(type).map(refOf) };
      const symbol = type.getSymbol();
      if (isForeign(symbol) && !symbol.name.startsWith("__")) {
        const generic = checker.isArrayType(type) ? "list" : symbol.name.replace(/^Readonly/, "");
        return { generic, of: type.isTypeReference() ? checker.getTypeArguments(type).map(refOf) : [] };
      }
      const fields = type
        .getProperties()
        .filter((field) => !/^(#|__|prototype$)/.test(field.name) && !isForeign(field))
        .map((field) => [
          field.name,
          {
            type: refOf(checker.getTypeOfSymbol(field)),
            ...(field.flags & SymbolFlags.Optional && { optional: true }),
          },
        ]);
      const values = type.getStringIndexType();
      return {
        fields: Object.fromEntries(fields),
        values: values && refOf(values),
        calls: callsOf(type.getCallSignatures()),
        constructs: callsOf(type.getConstructSignatures()),
      };
    }

    function refOf(type: Type): Ref {
      if (type.flags & TypeFlags.TemplateLiteral) return "string";
      if (type.flags & (TypeFlags.Instantiable | TypeFlags.Any)) return "unknown";
      if (!(type.flags & TypeFlags.StructuredType)) return checker.typeToString(type);
      if (!known.has(type.id)) {
        const index = shapes.length++;
        known.set(type.id, index);
        shapes[index] = shapeOf(type);
      }
      return known.get(type.id) as number;
    }

    const exports = Object.entries(entries).flatMap(([entry, file]) => {
      if (!file.endsWith(".ts")) return [[`${entry} (file)`, {}]];
      return checker.getExportsOfModule(checker.getSymbolOfSourceFile(file)).map((exported) => {
        const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        const value = symbol.flags & SymbolFlags.Value ? refOf(checker.getTypeOfSymbol(symbol)) : undefined;
        const type =
          symbol.flags & SymbolFlags.Type ? refOf(checker.getDeclaredTypeOfSymbol(symbol)) : undefined;
        return [`${entry} ${exported.name}`, { value, type }];
      });
    });
    return { exports: Object.fromEntries(exports), shapes };
  } finally {
    api.close();
  }
}
