"""The Word file's page and styles. All its formatting is in these, so a trainer can restyle it."""

from docx import Document as new_document
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor

from mmtba.lesson import Language

TEXT_WIDTH = Mm(174)
TABLE = "Report Table"
_LATIN = "Arial"
_CHINESE = "Microsoft YaHei"  # with Windows, and with Office on a Mac
_INK, _QUIET, _ACCENT, _ALARM = "20262B", "586169", "15587F", "A1261C"
# Name: size, colour, bold, and the points before and after.
_PARAGRAPHS = {
    "Normal": (10, _INK, False, 0, 4),
    "Title": (20, _INK, True, 0, 4),
    "Subtitle": (11, _QUIET, False, 0, 6),
    "Heading 1": (13, _INK, True, 12, 4),
    "Heading 2": (10.5, _INK, True, 6, 2),
    "Quote": (9, _QUIET, False, 0, 2),
    "Header": (8.5, _QUIET, False, 0, 0),
    "Footer": (8, _QUIET, False, 0, 0),
    "Trainer": (10, _ACCENT, False, 0, 4),
    "Note": (9, _QUIET, False, 2, 2),
    "Warning": (9.5, "96490A", False, 0, 4),
    "Strip": (8, _QUIET, False, 0, 0),
}
_TABLE_STYLE = f"""
<w:style {nsdecls("w")} w:type="table" w:customStyle="1" w:styleId="ReportTable">
  <w:name w:val="{TABLE}"/><w:basedOn w:val="TableNormal"/>
  <w:tblPr>
    <w:tblBorders>
      <w:top w:val="single" w:sz="4" w:color="D8D5CC"/><w:bottom w:val="single" w:sz="4" w:color="D8D5CC"/>
      <w:insideH w:val="single" w:sz="4" w:color="D8D5CC"/>
    </w:tblBorders>
    <w:tblCellMar>
      <w:top w:w="50" w:type="dxa"/><w:left w:w="0" w:type="dxa"/><w:right w:w="120" w:type="dxa"/>
    </w:tblCellMar>
  </w:tblPr>
</w:style>"""


def styled_document(language: Language) -> Document:
    document = new_document()
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = Mm(18)
    page.top_margin = page.bottom_margin = Mm(20)
    page.header_distance = page.footer_distance = Mm(10)
    styles = document.styles
    for name, (size, colour, bold, before, after) in _PARAGRAPHS.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        font, spacing = styles[name].font, styles[name].paragraph_format
        font.size, font.color.rgb, font.bold, font.italic = (
            Pt(size),
            RGBColor.from_string(colour),
            bold,
            False,
        )
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1
    styles["Quote"].paragraph_format.left_indent = Mm(4)
    for name in ("Header", "Footer"):
        styles[name].paragraph_format.tab_stops.clear_all()
    mark = styles.add_style("Draft Mark", WD_STYLE_TYPE.CHARACTER).font
    mark.bold, mark.size, mark.color.rgb = True, Pt(12), RGBColor.from_string(_ALARM)
    styles.element.append(parse_xml(_TABLE_STYLE))
    # The template names its theme's fonts, which have none for Chinese, and would win over these.
    for fonts in styles.element.iter(qn("w:rFonts")):
        fonts.attrib.clear()
        for script, name in (("ascii", _LATIN), ("hAnsi", _LATIN), ("cs", _LATIN), ("eastAsia", _CHINESE)):
            fonts.set(qn(f"w:{script}"), name)
        if language == "zh":  # so that quotation marks are full width
            fonts.set(qn("w:hint"), "eastAsia")
    for tag in styles.element.iter(qn("w:lang")):
        tag.set(qn("w:val"), "en-GB")
        tag.set(qn("w:eastAsia"), "zh-CN")
    for tag in document.settings.element.iter(qn("w:themeFontLang")):
        tag.set(qn("w:eastAsia"), "zh-CN")
    return document
