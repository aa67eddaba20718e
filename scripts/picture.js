// Saves a panel of the visualizer as a PNG. A browser draws HTML on a canvas only from within an SVG image,
// which can fetch nothing, so the page's styles and font go inside it.
const SCALE = 2;

/** @param {Blob} blob @returns {Promise<string>} */
const dataUrl = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(blob);
  });

async function styles() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]).filter((rule) => !(rule instanceof CSSFontFaceRule));
  const font = await (await fetch(`${document.documentElement.dataset.base}fonts/literata.woff2`)).blob();
  const face = `@font-face{font-family:Literata;font-weight:400 700;src:url(${await dataUrl(font)})}`;
  return [face, ...rules.map((rule) => rule.cssText), "*{animation:none!important}.panel-tools{display:none!important}"].join("");
}

/**
 * A copy of the panel at the top left, inside empty copies of its ancestors, whose classes its styles need.
 * @param {HTMLElement} panel
 */
function copyInPlace(panel) {
  let copy = /** @type {HTMLElement} */ (panel.cloneNode(true));
  copy.style.cssText = `position:fixed;inset:0;margin:0;width:${panel.offsetWidth}px;height:${panel.offsetHeight}px`;
  for (let outer = panel.parentElement; outer && outer !== document.documentElement; outer = outer.parentElement) {
    const shell = /** @type {HTMLElement} */ (outer.cloneNode(false));
    shell.append(copy);
    copy = shell;
  }
  return copy;
}

/** @param {HTMLElement} button Within the panel, with the picture's name. @param {boolean} isDark */
export async function savePicture(button, isDark) {
  const panel = /** @type {HTMLElement} */ (button.closest("[data-panel]"));
  const [width, height] = [panel.offsetWidth, panel.offsetHeight];
  const [copy, style] = [copyInPlace(panel), document.createElement("style")];
  style.textContent = await styles();
  copy.prepend(style);
  // It is the window's size, so that the same media queries hold.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${innerWidth}" height="${innerHeight}" data-theme="${isDark ? "dark" : "light"}">
    <foreignObject width="100%" height="100%">${new XMLSerializer().serializeToString(copy)}</foreignObject></svg>`;
  const image = new Image();
  image.src = await dataUrl(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();

  const canvas = Object.assign(document.createElement("canvas"), { width: SCALE * width, height: SCALE * height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, SCALE * innerWidth, SCALE * innerHeight);
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `lastpeg-${button.dataset.picture}.png` }).click();
}
