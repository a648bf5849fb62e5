/** At the start of a file, it tells Excel that the text is UTF-8. */
export const utf8Mark = '\ufeff';

/** One cell. A spreadsheet would take a text that starts like a formula for one. */
export function asCsv(text: string): string {
  const inert = text.replace(/^(?=\s*[=+@-])/, "'");
  return /[",;\s]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
