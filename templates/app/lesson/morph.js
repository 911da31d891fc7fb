// Makes an element's content like new HTML by changing only what differs, so that the focus, the caret, a word
// half-way through an input method, open folds and the scroll position all stay.
const PAGES_OWN = ["open", "aria-invalid"];

const keyOf = (node) => node.id || (node.dataset?.field && `${node.dataset.field}:${node.dataset.key}`);

export function morph(parent, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(parent, template.content);
}

function morphChildren(parent, wanted) {
  const keys = new Set([...wanted.children].map(keyOf));
  for (const child of [...parent.children]) if (keyOf(child) && !keys.has(keyOf(child))) child.remove();
  const keyed = Map.groupBy([...parent.children].filter(keyOf), keyOf); // a report may repeat a title
  let cursor = parent.firstChild;
  const dropWhile = (test) => {
    while (cursor && test(cursor)) {
      const dropped = cursor;
      cursor = cursor.nextSibling;
      dropped.remove();
    }
  };
  for (const node of [...wanted.childNodes]) {
    let match = keyed.get(keyOf(node))?.shift();
    if (match) dropWhile((old) => !keyOf(old));
    else if (!keyOf(node)) {
      if (node instanceof Element) dropWhile((old) => !(old instanceof Element));
      if (cursor && !keyOf(cursor) && cursor.nodeName === node.nodeName) match = cursor;
    }
    // Moving an element takes the focus from it, so those in its way move instead.
    while (match?.contains(document.activeElement) && match !== cursor) {
      const inTheWay = cursor;
      cursor = cursor.nextSibling;
      match.after(inTheWay);
    }
    if (match && match === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(match ?? node, cursor);
    if (match && !match.isEqualNode(node)) morphNode(match, node);
  }
  dropWhile(() => true);
}

function morphNode(node, wanted) {
  if (!(node instanceof Element)) return void (node.nodeValue = wanted.nodeValue);
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !PAGES_OWN.includes(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  morphChildren(node, wanted);
}
