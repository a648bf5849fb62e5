import { Notebook, type Notebooks } from '../state/notebook.js';

/** The page and its elements keep their notes in the browser's storage. */
export const notebooks: Notebooks = {
  tab: new Notebook(() => sessionStorage),
  lasting: new Notebook(() => localStorage),
};
