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
const PIXELS = 720;
/** The height of the strip under the board, as a share of its width. */
const CAPTION = 0.08;

export function savePicture(svg: SVGSVGElement, name: string, title: string): void {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll("*");
  for (const [index, element] of copy.querySelectorAll("*").entries()) {
    const style = getComputedStyle(originals[index]);
    for (const property of STYLES) element.setAttribute(property, style.getPropertyValue(property));
    element.removeAttribute("class");
  }
  function element(tag: string, attributes: object, text = ""): Element {
    const made = document.createElementNS(copy.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.textContent = text;
    return made;
  }
  const { x, width } = svg.viewBox.baseVal;
  const height = (1 + CAPTION) * width;
  const { backgroundColor, color, fontFamily } = getComputedStyle(document.body);
  // Drawn large and scaled down, like the board's own text.
  const transform = `translate(${x + width / 2} ${(1 + CAPTION / 2) * width}) scale(${width / 2500})`;
  const font = { "font-family": fontFamily, "font-size": 100, "text-anchor": "middle" };
  copy.prepend(
    element("title", {}, title),
    element("rect", { x, width, height, fill: backgroundColor }),
  );
  copy.append(element("text", { transform, fill: color, ...font }, title));
  copy.removeAttribute("aria-hidden");
  copy.setAttribute("viewBox", `${x} 0 ${width} ${height}`);
  copy.setAttribute("width", `${PIXELS}`);
  copy.setAttribute("height", `${Math.round((1 + CAPTION) * PIXELS)}`);

  const link = document.createElement("a");
  link.href = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  link.download = name;
  link.click();
}
