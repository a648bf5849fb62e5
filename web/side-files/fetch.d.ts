// The build gives the page in-page.ts, the classic script by-script.ts, and modules an `import()` of
// each file (see tools/side-files.js).
declare module 'ptw:fetch-side-file' {
  export function fetchSideFile(name: string): Promise<unknown>;
}
