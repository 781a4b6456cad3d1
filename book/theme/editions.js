// Makes the language switch keep the reader's place.
//
// Every edition has the same anchors and the same blocks. The link gains the anchor above the
// reader, and the tab remembers which block was at the top of the window.

(() => {
  const KEY = "count-the-ways:place";
  const blocks = () => [...document.querySelectorAll("main > *")];
  const menuHeight = () => document.getElementById("mdbook-menu-bar")?.offsetHeight ?? 0;

  /** @param {HTMLAnchorElement} link */
  function aim(link) {
    const passed = blocks().filter((block) => {
      const { top, height } = block.getBoundingClientRect();
      return height > 0 && top <= menuHeight() + 30;
    });
    const block = scrollY > 0 ? passed.at(-1) : undefined;
    const heading = block && passed.findLast((one) => one.querySelector(":scope > a.header"));
    link.search = location.search;
    // What follows a `#` may also be an input that someone has shared.
    link.hash = location.hash.includes("=") ? location.hash : (heading?.id ?? "");
    if (!block) return null;
    const { top, height } = block.getBoundingClientRect();
    return { address: link.href, index: blocks().indexOf(block), part: (menuHeight() - top) / height };
  }

  for (const link of document.querySelectorAll("a.edition")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    // The link may be copied, or opened in another tab.
    link.addEventListener("pointerdown", () => aim(link));
    link.addEventListener("click", () => {
      const place = aim(link);
      try {
        sessionStorage.setItem(KEY, JSON.stringify(place));
      } catch {
        // The anchor is near enough.
      }
    });
  }

  addEventListener("load", () => {
    try {
      const place = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
      sessionStorage.removeItem(KEY);
      const box = place?.address === location.href && blocks()[place.index]?.getBoundingClientRect();
      if (box) scrollBy({ top: box.top + place.part * box.height - menuHeight(), behavior: "instant" });
    } catch {
      // The browser has gone to the anchor.
    }
  });
})();
