// Inlined at the top of every page, so that it runs even when nothing else can be fetched.
(() => {
  const root = document.documentElement;
  const release = root.dataset.release ?? "";
  root.classList.add("scripts");
  root.classList.toggle("embed", new URLSearchParams(location.search).get("{{embed}}") === "1");

  // The choice is put on the page before its first paint. Storage may be blocked, and the switch then lasts for the page.
  const THEME = "lastpeg-theme";
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : prefersDark.matches);
  try {
    root.dataset.theme = localStorage.getItem(THEME) ?? "";
  } catch {
    root.dataset.theme = "";
  }
  // The browser's own bars follow the theme, and a screen reader hears whether it is the dark one.
  function showTheme() {
    const [light, dark] = document.querySelectorAll("meta[name=theme-color]");
    light.setAttribute("media", isDark() ? "not all" : "all");
    dark.setAttribute("media", isDark() ? "all" : "not all");
    for (const button of document.querySelectorAll("[data-theme-switch]")) button.setAttribute("aria-pressed", `${isDark()}`);
  }
  prefersDark.addEventListener("change", showTheme);
  document.addEventListener("DOMContentLoaded", showTheme);
  // The visualizer adds a switch of its own later.
  document.addEventListener("focusin", ({ target }) => target instanceof Element && target.matches("[data-theme-switch]") && showTheme());
  document.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-theme-switch], [data-picture]") : null;
    if (button?.hasAttribute("data-picture")) {
      const { savePicture } = await import(`${release}picture.js`);
      await savePicture(button, isDark());
    } else if (button) {
      // Going back to the system's own theme follows the system again.
      root.dataset.theme = isDark() !== prefersDark.matches ? "" : isDark() ? "light" : "dark";
      showTheme();
      localStorage.setItem(THEME, root.dataset.theme);
    }
  });

  document.addEventListener("click", ({ target }) => target instanceof Element && target.matches("[data-print]") && print());

  // The header's groups can be menus, of which one at most is open.
  /** @param {EventTarget | null} opener */
  function toggleMenus(opener) {
    for (const menu of document.querySelectorAll("[data-menu]")) {
      menu.setAttribute("aria-expanded", `${menu === opener && menu.getAttribute("aria-expanded") === "false"}`);
    }
  }
  document.addEventListener("click", ({ target }) => toggleMenus(target));
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => target instanceof Element && !target.closest(".menu-group") && toggleMenus(null));
  }
  document.addEventListener("keydown", ({ key }) => {
    const open = document.querySelector("[data-menu][aria-expanded=true]");
    if (key !== "Escape" || !(open instanceof HTMLElement)) return;
    toggleMenus(null);
    open.focus();
  });

  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  /** @param {number} millis */
  const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

  /** @param {string} href @param {object} kind */
  const preload = (href, kind) => document.head.append(Object.assign(document.createElement("link"), { href }, kind));

  // On a slow first visit the fonts would come too late to be used, and only hold up the program.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const { connection } = /** @type {{ connection?: { effectiveType: string } }} */ (navigator);
  const isSlowLink = visit?.responseStart - visit?.requestStart > 400 || /[23]g/.test(connection?.effectiveType ?? "");
  const isSlow = isSlowLink && !navigator.serviceWorker?.controller;
  root.classList.toggle("system-fonts", isSlow);
  for (const name of isSlow ? [] : (root.dataset.fonts?.split(" ") ?? [])) {
    preload(`${root.dataset.base}fonts/${name}.woff2`, { rel: "preload", as: "font", crossOrigin: "" });
  }
  for (const name of root.dataset.preloads?.match(/\S+/g) ?? []) {
    preload(release + name, name.endsWith(".js") ? { rel: "modulepreload" } : { rel: "preload", as: "fetch", crossOrigin: "" });
  }

  /** @param {string} name A file of this page's own release. */
  async function fetchFile(name) {
    const response = await fetch(release + name);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return response;
  }

  async function start() {
    const [program, wasm] = await Promise.all([import(`${release}site.js`), fetchFile("site_bg.wasm"), parsed]);
    await program.default({ module_or_path: wasm });
  }

  /** @param {unknown} error */
  async function explainFailure(error) {
    console.error(error);
    await parsed;
    root.classList.remove("scripts");
    document.getElementById("load-failure")?.removeAttribute("hidden");
    // A cache may have kept this page after its release left the host.
    const fresh = await fetch(location.href, { cache: "reload" });
    const current = /data-release="([^"]+)"/.exec(await fresh.text())?.[1];
    if (!current || current === release || sessionStorage.getItem("lastpeg.reloaded") === current) return;
    sessionStorage.setItem("lastpeg.reloaded", current);
    location.reload();
  }

  parsed.then(() => document.querySelector("#load-failure button")?.addEventListener("click", () => location.reload()));

  /** Whether a whole release is stored, once this try has ended. */
  async function store() {
    const registration = await navigator.serviceWorker.register(`${root.dataset.base}service-worker.js`);
    const worker = registration.installing ?? registration.waiting;
    while (!registration.active && worker && worker.state !== "redundant") {
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
    if (await hasCopy()) return true;
    registration.active?.postMessage("store");
    return false;
  }

  /** A browser may delete the copy and leave its service worker running. */
  async function hasCopy() {
    const names = (await caches.keys()).filter((name) => name.startsWith(`lastpeg ${location.origin}${root.dataset.base} `));
    const pages = await Promise.all(names.map((cacheName) => caches.match(`${root.dataset.base}404.html`, { cacheName })));
    return pages.some(Boolean);
  }

  // Once the page works, so that storing the rest does not slow it. The site can do without.
  async function keepOffline() {
    while (!root.hasAttribute("data-ready")) await pause(250);
    root.dataset.offline = !navigator.serviceWorker ? "unable" : (await hasCopy().catch(() => false)) ? "ready" : "storing";
    for (let wait = 2000; navigator.serviceWorker; wait *= 2) {
      const isStored = await store().catch(() => hasCopy().catch(() => false));
      root.dataset.offline = isStored ? "ready" : "failed";
      if (isStored) return;
      await Promise.race([pause(wait), new Promise((resolve) => addEventListener("online", resolve, { once: true }))]);
    }
  }

  start().then(keepOffline, explainFailure).catch(console.warn);
})();
