// @ts-check
import {onClick} from './dom.js';

/** The system's choice of light or dark holds until the user makes another. */
export function setUpTheme() {
  const {dataset} = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => {
    dataset.theme = localStorage.getItem('theme') ?? (system.matches ? 'dark' : 'light');
  };
  apply();
  system.addEventListener('change', apply);
  onClick('theme', () => {
    localStorage.setItem('theme', dataset.theme === 'dark' ? 'light' : 'dark');
    apply();
  });
}
