/** All that the page's styles say about a picture. A file must carry these itself. */
const STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "opacity",
  "font-family",
  "font-weight",
];
const PIXELS = "720";

export function savePicture(svg: SVGSVGElement, name: string, title: string): void {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll("*");
  for (const [index, element] of copy.querySelectorAll("*").entries()) {
    const style = getComputedStyle(originals[index]);
    for (const property of STYLES) element.setAttribute(property, style.getPropertyValue(property));
    element.removeAttribute("class");
  }
  const add = (tag: string): Element =>
    copy.insertBefore(document.createElementNS(copy.namespaceURI, tag), copy.firstChild);
  const { x, width } = svg.viewBox.baseVal;
  const paper = { x, width, height: width, fill: getComputedStyle(document.body).backgroundColor };
  const background = add("rect");
  for (const [property, value] of Object.entries(paper))
    background.setAttribute(property, `${value}`);
  add("title").textContent = title;
  copy.removeAttribute("aria-hidden");
  for (const side of ["width", "height"]) copy.setAttribute(side, PIXELS);

  const link = document.createElement("a");
  link.href = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  link.download = name;
  link.click();
}
