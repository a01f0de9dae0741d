/** Each kind of file, and a list that only it has at the top level. */
const TELLTALES = { dungeon: 'dungeons', world: 'rooms', raid: 'bosses' };
export type YamlKind = keyof typeof TELLTALES;

const KINDS = Object.keys(TELLTALES) as YamlKind[];

function isMarked(text: string, kind: YamlKind): boolean {
  const mark = `(^|[{,])[ \\t\\uFEFF]{0,80}["']?emberhall["']? *:[ \\u00A0]*["'“‘]?${kind}\\b`;
  return new RegExp(mark, 'im').test(text);
}

function hasTelltale(text: string, kind: YamlKind): boolean {
  const list = `^${TELLTALES[kind]} *:\\s*(#.*[\\r\\n]\\s*){0,20}(\\[|[-–•]\\s*(\\{|\\w+ *:))`;
  return new RegExp(list, 'im').test(text);
}

/** By the line `emberhall: <kind>`, or where that is missing or misspelt, by what the file lists. */
export function kindOfYaml(text: string): YamlKind | undefined {
  return (
    KINDS.find((kind) => isMarked(text, kind)) ?? KINDS.find((kind) => hasTelltale(text, kind))
  );
}
