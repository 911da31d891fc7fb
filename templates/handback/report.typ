// The trainee's two pages. mmtba/report/handback/content.py describes `handout`.
#let handout = json(bytes(sys.inputs.handout))
#let (ink, quiet, rule, wash) = (rgb("#20262b"), rgb("#586169"), rgb("#d8d5cc"), rgb("#f1efe9"))
#let (accent, good, change, alarm) = (rgb("#15587f"), rgb("#1c6650"), rgb("#96490a"), rgb("#a1261c"))
#let chinese = handout.language == "zh"
#let drafted = handout.draft != ""
#let air = if handout.spacious { 1.25 } else { 1 }
#let small(body) = text(0.88em, quiet, body)

#set document(title: (handout.draft, handout.trainee, handout.title).filter(part => part != "").join(" · "))
#set text(font: handout.fonts, size: handout.points * 1pt, fill: ink, lang: handout.language, hyphenate: false)
#set text(region: "CN") if chinese
#set par(leading: if chinese { 0.7em } else { 0.58em }, spacing: 0.8em)
#set page(
  paper: "a4",
  margin: (x: 16mm, top: 22mm, bottom: 18mm),
  header-ascent: 6mm,
  footer-descent: 3.5mm,
  header: text(8pt, quiet, grid(
    columns: (auto, 1fr),
    column-gutter: 1.5em,
    align: (left + bottom, right + bottom),
    handout.kind,
    if drafted {
      box(fill: alarm, outset: (y: 3pt), inset: (x: 5pt), radius: 1.5pt, text(white, strong(handout.draft)))
      h(0.7em)
    } + text(if drafted { alarm } else { good }, handout.standing),
  )),
  footer: text(7pt, quiet, grid(
    columns: (1fr, auto),
    column-gutter: 2em,
    handout.footer + if handout.shortened != "" { linebreak() + text(change, handout.shortened) },
    context counter(page).display("1 / 1", both: true),
  )),
  background: if drafted { rotate(-35deg, text(120pt, rgb("#faf0ee"), strong(handout.draft))) },
)
// An address or a run of digits would else leave the page.
#show regex("[!-~]{24,}"): word => word.text.clusters().join("\u{200b}")
#show heading: set text(handout.points * 1.2pt)
#show heading: set block(above: 1.25em * air, below: 0.6em * air)
#set table(stroke: (top: 0.4pt + rule, rest: none), inset: (left: 0pt, right: 0.9em, y: 0.48em * air))

#let passage(it) = {
  let label = if it.label != "" { it.label + h(0.4em) }
  if it.kind == "quote" {
    small(text(ink, label) + it.text)
  } else if it.kind == "note" {
    small(label + it.text)
  } else if it.kind == "trainer" {
    text(accent, strong(label) + it.text)
  } else {
    text(quiet, label) + it.text
  }
}
#let passages(entry) = entry.passages.map(passage).join(parbreak())

#let listing(section, columns, cells) = table(columns: columns, ..section.entries.map(cells).flatten())

#let scores(section) = listing(section, (19%, 15%, 1fr), entry => {
  let (score, grade, whose) = entry.figures
  let figure = if whose == "" { text(quiet, score) } else {
    text(1.25em, strong(grade + if grade != "" { h(0.5em) } + score))
    linebreak()
    small(whose)
  }
  (strong(entry.head), figure, passages(entry))
})

#let steps(section) = table(
  columns: (1fr, ..(auto,) * (section.columns.len() - 2), 22%),
  align: (left, ..(right,) * (section.columns.len() - 2), left),
  inset: (left: 0pt, right: 1.6em, y: 0.4em),
  table.header(..section.columns.map(name => table.cell(stroke: none, small(name)))),
  ..section.entries.map(entry => (entry.head, ..entry.figures.slice(0, -1), text(change, entry.figures.last()))).flatten(),
)

#let points(section) = for entry in section.entries {
  if entry.head != "" { block(sticky: true, above: 1.05em, below: 0.65em, strong(entry.head)) }
  passages(entry)
}

#let body(section) = if section.id == "scores" {
  scores(section)
} else if section.id == "steps" {
  steps(section)
} else if section.id == "items" {
  listing(section, (19%, 15%, 1fr), entry => (strong(entry.head), entry.figures.first(), passages(entry)))
} else if section.id in ("notes", "classroom") {
  listing(section, (auto, 1fr), entry => (strong(entry.head), passages(entry)))
} else if section.id == "limits" {
  section.entries.map(entry => text(0.88em, entry.head) + h(0.6em) + passages(entry)).join(linebreak())
} else {
  points(section)
}

#let part(section) = {
  heading(text((strengths: good, changes: change).at(section.id, default: ink), section.heading))
  if section.entries.len() > 0 { body(section) }
  if section.left_out != "" { block(above: 0.7em, text(0.88em, change, section.left_out)) }
  if section.note != "" { block(above: 0.7em, small(section.note)) }
}

#let strip(it) = block(breakable: false, above: 1.5em, {
  heading(it.heading)
  let lane(row) = box(width: 100%, height: 1.25em, fill: wash, for bar in row.bars {
    place(bottom + left, dx: bar.left * 100%, box(
      width: bar.width * 100%,
      height: bar.height * 100%,
      fill: rgb(row.colour),
      stroke: if bar.label != "" { (x: 0.8pt + white) },
      align(center + horizon, text(0.8em, white, bar.label)),
    ))
  })
  let axis = box(width: 100%, height: 1.2em, for tick in it.ticks {
    place(dx: tick.place * 100%, line(angle: 90deg, length: 2.5pt, stroke: 0.4pt + quiet))
    place(dx: tick.place * 100% - 3em, dy: 4.5pt, box(width: 6em, align(center, text(0.8em, quiet, tick.label))))
  })
  grid(
    columns: (auto, 1fr),
    gutter: 2.5pt,
    column-gutter: 0.9em,
    align: horizon,
    ..it.rows.map(row => (small(row.name), lane(row))).flatten(),
    [], axis,
  )
  if it.note != "" { block(above: 0.5em, small(it.note)) }
})

#block(below: 0.9em, text(1.9em, strong(handout.title)))
#if handout.trainee != "" { text(1.2em, strong(handout.trainee)) + h(1em) }
#text(quiet, handout.facts)
#if handout.warnings.len() > 0 {
  block(width: 100%, fill: wash, stroke: (left: 2pt + change), inset: 0.6em, text(0.9em, handout.warnings.join(parbreak())))
}

#let (paired, single) = (true, false).map(wanted => handout.opening.filter(it => (it.id in ("strengths", "changes")) == wanted))
#for section in single { part(section) }
#if paired.len() > 0 {
  block(above: 1.5em * air, grid(columns: (1fr,) * paired.len(), column-gutter: 2.2em, ..paired.map(part)))
}
// With room to spare, the first page judges and the second describes.
#if handout.spacious and paired.len() > 0 and handout.strip != none { pagebreak(weak: true) }
#if handout.strip != none { strip(handout.strip) }
#for section in handout.closing { part(section) }

#context [#metadata(counter(page).final().first()) <pages>]
