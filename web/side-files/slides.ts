import library from 'pptxgenjs';

/** Its types describe its CommonJS build, which has the class under `default`. */
export const PptxGenJS = library as unknown as typeof library.default;
