// Every row is in the page, and only the first of them are laid out: that is what keeps thousands quick.
const PAGE = 100;
const collator = new Intl.Collator(["zh-Hans", "en"], { numeric: true });
const plain = (text) => text.normalize("NFKC").toLowerCase();

function listing(section) {
  const body = section.querySelector("tbody");
  const headings = [...section.querySelector("thead tr").cells];
  const [search, status, chosen] = ["input", "select", ".chosen"].map((part) => section.querySelector(part));
  const [count, more] = section.querySelector(".more-rows").children;
  const original = [...body.rows];
  const words = new Map();
  let [rows, most, bin] = [original, PAGE, null];

  function wordsOf(row) {
    if (!words.has(row)) words.set(row, plain(`${row.cells[0].textContent} ${row.dataset.words ?? ""}`));
    return words.get(row);
  }

  function show(limit = PAGE) {
    const wanted = plain(search.value).split(/\s+/).filter(Boolean);
    const matching = rows.filter(
      (row) =>
        wanted.every((word) => wordsOf(row).includes(word)) &&
        (!status?.value || row.dataset.status.includes(status.value)) &&
        (!bin || Math.floor(row.cells[bin.column].dataset.v) === bin.score),
    );
    most = limit;
    const shown = matching.slice(0, most);
    for (const row of shown) row.classList.remove("beyond");
    body.replaceChildren(...shown);
    count.value = count.dataset.shown.replace("#1", shown.length).replace("#2", matching.length);
    more.hidden = shown.length === matching.length;
    if (chosen) chosen.hidden = !bin;
  }

  function sort(heading, order) {
    const [column, sign] = [heading.cellIndex, order === "ascending" ? 1 : -1];
    const compare = heading.matches(".number") ? (a, b) => a - b : collator.compare;
    const keyed = original.map((row) => [row.cells[column].dataset.v, row]);
    // What was not measured comes last in either order.
    keyed.sort(([a], [b]) => (a === undefined) - (b === undefined) || (a === undefined ? 0 : sign * compare(a, b)));
    rows = keyed.map(([, row]) => row);
    for (const each of headings) each.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", order);
    show();
  }

  for (const heading of headings) {
    heading.onclick = () => sort(heading, heading.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending");
  }
  search.oninput = () => show();
  more.onclick = () => show(most + 5 * PAGE);
  addEventListener("beforeprint", () => show(Infinity));
  if (status) {
    const group = section.closest(".group");
    status.onchange = () => show();
    chosen.onclick = () => {
      bin = null;
      show();
    };
    for (const bar of group.querySelectorAll(".histogram a")) {
      bar.onclick = () => {
        const column = section.querySelectorAll(".dimension-score")[bar.dataset.column].cellIndex;
        [bin, chosen.textContent, search.value, status.value] = [{ column, score: +bar.dataset.score }, bar.title, "", ""];
        show();
      };
    }
    group.querySelector("[data-all-first]")?.addEventListener("click", () => {
      [bin, search.value, status.value] = [null, "", "first"];
      sort(section.querySelector(".turn"), "ascending");
    });
  }
  // A browser restores the fields after Back, without an event.
  addEventListener("pageshow", () => show(most));
  show();
}

document.querySelectorAll(".listing").forEach(listing);
