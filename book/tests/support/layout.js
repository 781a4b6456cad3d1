// What the sweep of every page asks of a page's layout and text.

import assert from "node:assert/strict";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Fails if anything is cut off at the side. A formula must fit, and any other block may scroll if it shows so.
 * @param {Page} page
 */
export async function assertNothingIsCutOff(page) {
  const faults = await page.locator("main").evaluate(async (main) => {
    // Laying the page out makes it ask for the fonts of what was folded.
    main.getBoundingClientRect();
    await document.fonts.ready;
    // A figure that was folded gets its arrows in the next frame.
    for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    const blocks = [main, ...main.querySelectorAll(":not(svg *, math *, textarea, input, select)")];
    return blocks.flatMap((block) => {
      const hidden = block.scrollWidth - block.clientWidth;
      // A text for screen readers alone is one pixel wide.
      if (hidden <= 1 || block.clientWidth <= 1) return [];
      const { overflowX, backgroundAttachment } = getComputedStyle(block);
      if (overflowX === "visible" && block !== main) return [];
      // A figure draws its own, and has tests for them.
      const hasArrows = block.nextElementSibling?.matches(".scroll-cue");
      const hasCue = hasArrows || (overflowX === "auto" && backgroundAttachment.includes("local"));
      if (hasCue && !block.matches(".formula")) return [];
      return `${block.localName}.${block.className} is ${hidden} px too wide: ${block.textContent?.slice(0, 60)}`;
    });
  });
  assert.deepEqual(faults, []);
}

/**
 * Fails on Korean that a screen reader would take for another language. Code and figures only quote an input.
 * @param {Page} page
 */
export async function assertKoreanIsMarked(page) {
  const unmarked = await page.evaluate(() =>
    [...document.querySelectorAll("main :not(:lang(ko), code, code *, .figure *)")]
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && /\p{Script=Hangul}/u.test(node.data))
      .map((node) => node.textContent),
  );
  assert.deepEqual(unmarked, []);
}
