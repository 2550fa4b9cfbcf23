import temml from 'temml';
import type { Plugin } from 'vite';

function toMathMl(source: string): string {
  // The content security policy refuses style attributes.
  return temml.renderToString(source, { throwOnError: true, wrap: 'none' }).replace(/ style="[^"]*"/g, '');
}

/** Turns the TeX inside each tex`…` of the lessons into MathML while the site builds. */
export function typeset(): Plugin {
  return {
    name: 'typeset',
    enforce: 'pre',
    transform: {
      filter: { id: /\/src\/lab\/.*\.tsx$/ },
      handler: (code) => code.replace(/\btex`([^`]+)`/g, (_, source: string) => `tex\`${toMathMl(source)}\``),
    },
  };
}
