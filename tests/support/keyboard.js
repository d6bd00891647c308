// What someone with only a keyboard could not do on this page. Run it after one real press of Tab.
() => {
  const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";
  const faults = [];
  const fault = (what, node) => faults.push(`${what}: ${node.outerHTML.slice(0, 120)}`);

  const first = document.activeElement;
  const main = document.querySelector("main");
  const skips = first.hash && document.querySelector(first.hash) === main && first.offsetWidth > 1;
  // A skip link takes a press itself, so it saves nothing where one control is all there is to skip.
  const inOrder = [...document.querySelectorAll(`main, ${CONTROLS}`)];
  if (!skips && inOrder.indexOf(main) > 1) fault("no skip link before", first);

  for (const details of document.querySelectorAll("details")) details.open = true;
  for (const node of document.body.querySelectorAll("*")) {
    if (!node.checkVisibility({ visibilityProperty: true }) || node.disabled) continue;
    if (node.matches(CONTROLS) && !node.matches("[tabindex='-1']:not(a, button, input, select, textarea)")) {
      node.focus({ preventScroll: true });
      const { outlineStyle, outlineWidth } = getComputedStyle(node);
      if (node.tabIndex !== 0 || document.activeElement !== node) fault("out of Tab's reach or order", node);
      else if (outlineStyle === "none" || outlineWidth === "0px") fault("shows no focus", node);
    } else if (!node.closest(`${CONTROLS}, label, [aria-keyshortcuts]`)) {
      const invites =
        (node.draggable && !node.matches("img")) || /pointer|grab|move/.test(getComputedStyle(node).cursor);
      const listens = (node.onclick || node.heedsPointer) && !node.querySelector(CONTROLS);
      if (invites || listens) fault("for a pointer only", node);
    }
  }
  return faults;
};
