// Finds the numbers in a JSON document. A plain list needs none of this: the core reads that itself.

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The text of each list of numbers, and each list of records as a sheet. */
function partsOf(value: unknown): string[] {
  if (isRecord(value)) return Object.values(value).flatMap(partsOf);
  if (!Array.isArray(value)) return [];
  const items: unknown[] = value;
  if (items.some((item) => typeof item === 'number')) return [JSON.stringify(items)];
  const inner = items.flatMap(partsOf);
  return inner.length === 0 && items.every(isRecord) ? sheetOf(items) : inner;
}

function sheetOf(records: Record<string, unknown>[]): string[] {
  const names = Object.keys(records[0] ?? {}).filter((name) =>
    records.some((record) => typeof record[name] === 'number'),
  );
  const lines = records.map((record) => names.map((name) => JSON.stringify(record[name] ?? null)));
  const header = names.map((name) => name.replace(/\P{L}/gu, '_'));
  return names.length > 0 ? [[header, ...lines].map((cells) => cells.join('\t')).join('\n')] : [];
}

/** For a document with objects in it: a text that holds only its rows, if it has any. */
export function rowsInJson(text: string): string | undefined {
  if (!/^[\s[]*\{\s*"/.test(text)) return undefined;
  try {
    const parts = partsOf(JSON.parse(text.trim()));
    const lists = parts.filter((part) => part.startsWith('['));
    return lists.length > 0 ? lists.join('\n') : parts[0];
  } catch {
    // It only starts like JSON, so the core may still find a list in it.
    return undefined;
  }
}
