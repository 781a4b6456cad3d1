// Lets a keyboard skip the sidebar, and use the controls that mdBook makes only for a mouse.

(() => {
  /**
   * Makes Enter and Space click `control`.
   * @param {HTMLElement} control
   */
  function makeButton(control) {
    control.role = "button";
    control.tabIndex = 0;
    control.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      control.click();
    });
  }

  function mendSidebar() {
    const button = document.getElementById("mdbook-sidebar-toggle");
    if (button) makeButton(button);
    for (const toggle of document.querySelectorAll(".chapter-fold-toggle")) {
      const item = toggle.closest("li");
      if (!(toggle instanceof HTMLElement) || !item) continue;
      toggle.ariaLabel = toggle.previousElementSibling?.textContent ?? "";
      makeButton(toggle);
      // mdBook also unfolds the headings of this page as the reader scrolls.
      const showState = () => (toggle.ariaExpanded = String(item.classList.contains("expanded")));
      new MutationObserver(showState).observe(item, { attributeFilter: ["class"] });
      showState();
    }
  }

  function offerFirstPlayer() {
    const link = document.querySelector(".skip.to-player");
    const player = document.querySelector(".player");
    if (!(link instanceof HTMLElement) || !player) return;
    link.hidden = false;
    link.addEventListener("click", (event) => {
      const play = player.querySelector(".transport .primary");
      if (!(play instanceof HTMLElement)) return;
      event.preventDefault();
      player.closest("details")?.setAttribute("open", "");
      player.scrollIntoView({ block: "center" });
      play.focus();
    });
  }

  /** mdBook scrolls the sidebar to this page's entry, and Chromium would begin to tab from there. */
  function beginAtTheTop() {
    if (location.hash || document.activeElement !== document.body) return;
    document.body.tabIndex = -1;
    document.body.focus({ preventScroll: true });
    document.body.removeAttribute("tabindex");
  }

  // By then the sidebar has the headings of this page too.
  addEventListener("DOMContentLoaded", () => {
    mendSidebar();
    offerFirstPlayer();
    beginAtTheTop();
  });
})();
