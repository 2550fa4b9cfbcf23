const LIFETIME_MILLISECONDS = 60_000;

export function download(name: string, contents: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LIFETIME_MILLISECONDS);
}

/** The page's style sheet does not go with the file, so its colours are written into it. */
function standAlone(svg: SVGSVGElement): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const parts = copy.querySelectorAll('*');
  svg.querySelectorAll('*').forEach((part, index) => {
    const style = getComputedStyle(part);
    for (const name of ['fill', 'stroke', 'stroke-width'])
      parts[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  copy.setAttribute('width', String(svg.clientWidth));
  return new XMLSerializer().serializeToString(copy);
}

/** Saves a canvas as PNG, or a drawing as SVG, under a name made from its title. */
export function downloadFigure(title: string, figure: HTMLCanvasElement | SVGSVGElement | string): void {
  const name = title.toLowerCase().replace(/\W+/g, '-');
  if (figure instanceof HTMLCanvasElement) figure.toBlob((png) => png && download(`${name}.png`, png, png.type));
  else download(`${name}.svg`, typeof figure === 'string' ? figure : standAlone(figure), 'image/svg+xml');
}
