// Runs in browsers that cannot run the rest, so it is no module and uses nothing new.
// These three all came with Safari 15.4.
if (!(window.structuredClone && window.HTMLDialogElement && Array.prototype.findLast)) {
  document.querySelector("[data-too-old]").removeAttribute("hidden");
}
