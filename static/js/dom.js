// el("button", { className: "button", onclick }, "Save"). Text is never read as HTML; false children are left out.
export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export function button(label, onclick, look = "plain") {
  return el("button", { type: "button", className: `button ${look}`, onclick }, label);
}
