const LIFETIME_MILLISECONDS = 60_000;
const PNG_SCALE = 3;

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

export function fileName(title: string, extension: string): string {
  return `${title.toLowerCase().replace(/\W+/g, '-')}.${extension}`;
}

/** Saves a canvas as PNG, or a drawing as SVG, under a name made from its title. */
export function downloadFigure(title: string, figure: HTMLCanvasElement | SVGSVGElement | string): void {
  if (figure instanceof HTMLCanvasElement)
    figure.toBlob((png) => png && download(fileName(title, 'png'), png, png.type));
  else download(fileName(title, 'svg'), typeof figure === 'string' ? figure : standAlone(figure), 'image/svg+xml');
}

/** Saves a drawing as PNG, large enough for a slide. */
export async function downloadAsPng(title: string, svg: SVGSVGElement): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([standAlone(svg)], { type: 'image/svg+xml' }));
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = PNG_SCALE * svg.clientWidth;
  canvas.height = PNG_SCALE * svg.clientHeight;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  downloadFigure(title, canvas);
}
