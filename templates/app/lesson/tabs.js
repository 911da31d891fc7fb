// One panel at a time. A panel whose tab the layout hides has a place of its own, and is always shown.
const tabs = [...document.querySelectorAll('[role="tab"]')];
const panelOf = (tab) => document.getElementById(tab.getAttribute("aria-controls"));
const offered = () => tabs.filter((tab) => tab.offsetParent);
let chosen = tabs[0];

function lay() {
  const shared = offered();
  if (!shared.includes(chosen)) chosen = tabs[0];
  for (const tab of tabs) {
    tab.ariaSelected = tab === chosen;
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).hidden = tab.hidden || (shared.includes(tab) && tab !== chosen);
    panelOf(tab).role = shared.includes(tab) ? "tabpanel" : "region";
  }
}

function choose(tab) {
  if (!offered().includes(tab) || tab === chosen) return;
  chosen = tab;
  lay();
  panelOf(tab).dispatchEvent(new Event("shown"));
}

export function showPanelOf(element) {
  choose(tabs.find((tab) => panelOf(tab).contains(element)));
}

export function reveal(element) {
  showPanelOf(element);
  const fold = element.closest("details");
  if (fold) fold.open = true;
  element.scrollIntoView({ block: "nearest" });
}

export function labelTab(name, count, wanted = true) {
  const tab = document.getElementById(`tab-${name}`);
  tab.lastElementChild.textContent = count || "";
  if (tab.hidden !== wanted) return;
  tab.hidden = !wanted;
  lay();
}

for (const tab of tabs) {
  tab.addEventListener("click", () => choose(tab));
  tab.addEventListener("keydown", ({ key }) => {
    const [shared, step] = [offered(), { ArrowLeft: -1, ArrowRight: 1 }[key]];
    if (!step) return;
    choose(shared.at((shared.indexOf(tab) + step) % shared.length));
    chosen.focus();
  });
}
addEventListener("resize", lay);
lay();
