/** Typeset mathematics. By the time this runs, web/typeset.ts has replaced the template's TeX with MathML. */
export function tex([mathMl = '']: TemplateStringsArray) {
  return <span class="tex" dangerouslySetInnerHTML={{ __html: mathMl }} />;
}
